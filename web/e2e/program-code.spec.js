// Real contest code, its mistakes, and what cannot work in a browser.

import { expect, test, underTimeLimit } from "./support/program.js";

/** The body starts on line 4. */
const cpp = (body, globals = "") =>
  `#include <bits/stdc++.h>\nusing namespace std; ${globals}\nint main() { int n; cin >> n;\n${body}\n}\n`;

const gnuTemplate = String.raw`#pragma GCC optimize("O3,unroll-loops")
#pragma GCC target("avx2,popcnt")
#include <bits/stdc++.h>
#include <ext/pb_ds/assoc_container.hpp>
#include <sys/resource.h>
using namespace std;
using namespace __gnu_pbds;
typedef tree<int, null_type, less<int>, rb_tree_tag, tree_order_statistics_node_update> ordered_set;
int big[25000000];
mt19937_64 rng(chrono::steady_clock::now().time_since_epoch().count());
#define int long long
main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);
  freopen("joi.in", "r", stdin);
  freopen("joi.out", "w", stdout);
  rlimit limit;
  getrlimit(RLIMIT_STACK, &limit);
  register int n;
  string s;
  cin >> n >> s;
  int zeros[n] = {0};
  memset(big, 1, sizeof big);
  bitset<200> bits;
  bits[70] = bits[150] = 1;
  vector<int> order(999);
  iota(order.begin(), order.end(), -5);
  random_shuffle(order.begin(), order.end());
  sort(order.begin(), order.end());
  assert(order[0] == -5 && adjacent_find(order.begin(), order.end(), greater_equal<>()) == order.end());
  cerr << __gcd(12LL, 6 * n) << ' ' << __lg(1024) << ' ' << (int)(((__int128)n << 100) >> 99) << ' '
       << bits._Find_next(bits._Find_first()) << ' ' << zeros[2] << ' ' << big[rng() % 25000000];
  fprintf(stderr, " %.1Lf %s", 1.5L, s.c_str());
  cout << "OOo\n";
}`;

const withFiles = String.raw`#include <fstream>
using namespace std;
ifstream f("joi.in");
ofstream g("joi.out");
int n, y1, log[5], list;
int main() { f >> n; log[n] = y1 + list; if (n == 3) g << "OOo\n"; }`;

test("C and C++ from contests compile unchanged", async ({ panel }) => {
  await panel.expectRun("a.cpp", gnuTemplate, "accepted", "6 10 6 150 0 16843009 1.5 ooo");
  await panel.expectRun("a.cpp", withFiles, "accepted");
  await expect(panel.app.$("program-compiler"), "the compiler has nothing to say").toBeHidden();
  await panel.expectRun("a.c", 'main() { int n; scanf("%d", &n); if (n == 3) puts("OOo"); }', "accepted");
});

test("Python from contests runs unchanged", async ({ panel }) => {
  for (const reading of [
    "input() and input()",
    "sys.stdin.buffer.read().split()[1].decode()",
    "os.read(0, os.fstat(0).st_size).split()[1].decode()",
    "open(0).read().split()[1]",
    "open('joi.in').read().split()[1]",
  ]) {
    const source = `import os, sys\nprint((${reading}).replace('oo', 'OO'))\nexit()\nprint('more')`;
    await panel.expectRun("a.py", source, "accepted");
  }
  const threaded = `import resource, sys, threading
sys.setrecursionlimit(10**6)
threading.stack_size(1 << 27)
resource.setrlimit(resource.RLIMIT_STACK, (-1, -1))
out = open("joi.out", "w")
def depth(n): return n and depth(n - 1) + 1
def main(): out.write("OOo\\n" * (depth(200000) == 200000))
threading.Thread(target=main).start()`;
  await panel.expectRun("a.py", threaded, "accepted");
});

test("a mistake is reported with its line and its values", async ({ panel }) => {
  for (const [body, words] of [
    ["static int count[26]; count[n - 26]++;", "index −23 is outside int[26]."],
    ["static int count[3]; count[n]++;", "index 3 is outside int[3]."],
    ["static char a[3]; cin >> a[n];", "index 3 is outside char[3]."],
    ["vector<int> v(n); v[n + 4] = 1;", "index 7 is outside a container of size 3."],
    ["stack<int> s; cout << s.top();", "an element is taken from an empty container."],
    ["cout << n * 1000000000;", "signed overflow: 3 * 1000000000 does not fit in int."],
    ["cout << 5 / (n - 3);", "division by zero."],
    ["assert(n > 5);", "the assertion n > 5 failed."],
    ['static int *p; if (n > 5) p = &n; if (*p == 0) puts("OOo");', "a null pointer is used."],
    ["stoi(string(n, 'x')) && puts(\"\");", "nothing caught the exception std::invalid_argument."],
  ]) {
    await panel.expectRun("a.cpp", cpp(body), "crash", `Line 4: ${words}`);
  }
  const endless = cpp("cout << f(n);", "int f(int n) { return f(n + 1) % 7 + f(n + 2); }");
  await panel.expectRun("a.cpp", endless, "crash", "Line 2: the stack is full");
  await panel.expectRun("a.py", "a = [1]\nprint(a[3])", "crash", "Line 2: IndexError");
  await panel.expectRun("a.py", "a = 1\nif a\n", "compile", "Line 2: SyntaxError");

  await panel.expectRun(
    "a.cpp",
    cpp('/* é */ foo("<b>");'),
    "compile",
    'foo("<b>")',
    "Line 4: use of undeclared",
  );
  await expect(panel.app.$("program-editor").locator(".cm-lintRange-error")).toHaveText("foo");
});

test("what cannot work here is explained, and never failed", async ({ panel }) => {
  const pbds = `#include <ext/pb_ds/assoc_container.hpp>\n${cpp("__gnu_pbds::gp_hash_table<int, int> t;")}`;
  await panel.expectRun("a.cpp", pbds, "unknown", "Line 5: pb_ds", "ringside judge joi main.cpp");
  const catching = (test) => cpp(`try { if (${test}) throw 1; } catch (int) {} puts("OOo");`);
  await panel.expectRun("a.cpp", catching("n == 3"), "unknown", "exceptions cannot be caught");
  await panel.expectRun("a.cpp", catching("long(n) == 4"), "accepted");
  await panel.expectRun("a.py", "import numpy", "unknown", "numpy is not available");
});

test("a runaway program costs one verdict, and nothing is fetched again", async ({ panel }) => {
  const expectTimeOut = (name, source) =>
    underTimeLimit(panel.app, 0.2, "1\no\n", () => panel.expectRun(name, source, "time"));
  await expectTimeOut("a.c", "int main() { for (;;); }");
  await panel.expectRun("a.py", "while True: print('O' * 100)", "output");
  const fetched = [];
  panel.app.page.on("request", (request) => request.url().startsWith("http") && fetched.push(request.url()));

  await panel.expectRun("a.cpp", cpp("for (;;) cout << string(999, 'O');"), "output");
  await panel.expectRun("a.cpp", cpp("for (vector<vector<int>> v; n;) v.emplace_back(99999);"), "memory");
  await panel.expectRun("a.py", "a = []\nwhile True: a.append([0] * 99999)", "memory");
  await expectTimeOut("a.py", "while True: pass");

  await panel.pick("b.py", "while 1: pass");
  await panel.app.$("program-test").click();
  await expect(panel.report).toHaveAttribute("data-state", "running");
  await panel.app.$("program-cancel").click();
  await panel.expectRun("a.py", "print('OOo')", "accepted");

  // As on a judge, memory that is never touched is free.
  const sparse = cpp('char *p = (char *)calloc(4e8, 1); p[n] = 1; cerr << (void *)p; puts("OOo");');
  await panel.expectRun("a.cpp", sparse, "accepted");
  expect(fetched).toEqual([]);
});

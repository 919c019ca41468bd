package differences_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ringside/solvers"
	"ringside/solvers/source"
	"ringside/solvers/text"
	"ringside/wasm/internal/judge/csource"
	. "ringside/wasm/internal/judge/differences"
	"ringside/wasm/internal/judge/protocol"
)

const samples = "../../../../solvers/testdata/differences"

func TestEveryRowHasItsSamplesAndItsReason(t *testing.T) {
	for _, row := range Table() {
		for _, name := range row.Samples {
			if _, err := os.Stat(filepath.Join(samples, name)); err != nil {
				t.Errorf("%q: %v", row.What, err)
			}
		}
		if row.Name == "" && len(row.Samples) == 0 {
			t.Errorf("%q is made equal, but no sample shows it", row.What)
		}
		for _, language := range text.Languages() {
			if said := solvers.Catalogue(language, protocol.Texts).Say(row.Doubt(1, "x").Reason); row.Name != "" && strings.Contains(said, "⟦") {
				t.Errorf("%s has no text in %s", row.Name, language)
			}
		}
	}
}

func rewritten(code string) *csource.Source { return Rewritten(code, source.CPP, "gnu++17") }

func TestRewrites(t *testing.T) {
	for code, want := range map[string]string{
		"unsigned long a = 1UL << 40; long int b = LONG_MAX;":                                              "unsigned long long a = 1ULL << 40; long long int b = LLONG_MAX;",
		"long long a = 1LL; long double b = 1.0L + 1e-9L;":                                                 "",
		"long int long a; /* long */ auto s = \"long\";":                                                   "",
		"#define int long long\n#define long int":                                                          "",
		"size_t n; template <size_t N> void f();":                                                          "size_t$64 n; template <size_t N> void f();",
		"n = long(a) * long{b}; unsigned long (*p)[2];":                                                    "n = int64_t(a) * int64_t{b}; unsigned long long (*p)[2];",
		"n = v.size() - 1;":                                                                                "n = __ringside_wide(v.size()) - 1;",
		`scanf("%ld %lf %zu", &a, &b, &c);`:                                                                `scanf("%lld %lf %llu", &a, &b, &c);`,
		`printf("%ld %s %d", a, b, c);`:                                                                    `printf("%lld %s %d", (long long)(a), b, (signed)(c));`,
		`cout << "100%ld"; puts("%ld");`:                                                                   "",
		"int *a = malloc(n * sizeof(int *)), **b = malloc(sizeof(int *));":                                 "int *a = malloc(n * (2 * sizeof(int *))), **b = malloc(sizeof(int *));",
		"bool wide = sizeof(void *) == 8; n = sizeof a / sizeof(char *);":                                  "bool wide = (2 * sizeof(void *)) == 8; n = sizeof a / sizeof(char *);",
		"int f(int n) { return max(f(n - 1), f(n - 2)); }":                                                 "",
		"int get() { return a[at++]; } int f() { return g(get(), 1, n); }":                                 "",
		"#define all(v) v.begin(), v.end()\nint get() { return a[0]++; } int f() { fill(all(b), get()); }": "",
		"main() {}":                     "signed main() {}",
		"int main() { return main(); }": "",
	} {
		if want == "" {
			want = code
		}
		s := rewritten("#include <bits/stdc++.h>\n" + code)
		_, got, _ := strings.Cut(s.Render(true).Code, "\n")
		if strings.Join(strings.Fields(got), "") != strings.Join(strings.Fields(want), "") {
			t.Errorf("%s\n got %s\nwant %s", code, got, want)
		}
	}
}

func TestOnlyNamesThatGCCWouldDeclareAreKept(t *testing.T) {
	for _, c := range []struct {
		header, name string
		isKept       bool
	}{
		{"iostream", "cout", true}, {"iostream", "stack", false}, {"stack", "stack", true}, {"iostream", "y1", false},
		{"cmath", "y1", true}, {"iostream", "sort", false}, {"bits/stdc++.h", "sort", true}, {"bits/stdc++.h", "ssize", false},
	} {
		got := rewritten("#include <" + c.header + ">\nint " + c.name + ";").Render(true).Code
		if strings.Contains(got, "$") == c.isKept {
			t.Errorf("%+v: %s", c, got)
		}
	}
}

func TestWhatIsNoticedInTheSource(t *testing.T) {
	const reader = "int next() { int x; cin >> x; return x; }\n"
	for code, want := range map[string]string{
		reader + "int main() { add(next(), next()); }":                            "",
		reader + "int main() { add({next(), 1}, next()); }":                       "differs.argumentOrder",
		"P best[9]; int f(int v) { best[v] = max(best[v], {f(v + 1), v}); }":      "",
		"void f() { g(i++, a[i]); }":                                              "differs.argumentOrder",
		"int n; int make() { return n++; }\nint f() { return n + make(); }":       "differs.argumentOrder",
		"int f(int v) { int a = 0, sum = 1; sum = sum + f(v - 1); return sum; }":  "",
		"void f() { int **a = (int **)malloc(n * 4); }":                           "differs.pointerWidth",
		"char **rows; void f() { rows = calloc(n, sizeof(int)); }":                "differs.pointerWidth",
		"typedef struct node *link; link *a; void f() { a = malloc(4 * n); }":     "differs.pointerWidth",
		"struct N { N *a, *to[3]; }; void f(N *v) { memset(v->to, 0, 3 * 8); }":   "differs.pointerWidth",
		"typedef struct { int *a; int b; } T; void f() { T *t = malloc(8); }":     "differs.pointerWidth",
		"void f() { int **a = malloc(4 * sizeof *a); a[0] = malloc(n * 4); }":     "",
		"void f() { int **a = malloc(n * 8), **b = calloc(4, sizeof(int *)); }":   "",
		"int a[9][4], *b; void f() { memset(a, 0, n * 4); memset(b, 0, n * 4); }": "",
		reader + "int main() { add(next(), 1); P p{next(), next()}; }":            "",
		"int f(int n) { return max(f(n - 1), f(n - 2)); }":                        "",
		"void f() { swap(a[i++], a[j--]); for (i = 0, j = i++;;); }":              "",
		"#define max(a, b) a\n#include <algorithm>":                               "differs.macroAboveInclude",
		"#include <algorithm>\n#define max(a, b) a":                               "",
		"#define MAXN 5\n#include <algorithm>":                                    "",
	} {
		got := ""
		if doubt := NoticeSource(rewritten(code)); doubt != nil {
			got = doubt.Reason.Key
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", code, got, want)
		}
	}
}

func TestOnlyACastOfAPointerAsksForTheCheckWith64Bits(t *testing.T) {
	const start = "struct Node { Node *to[2]; int key; }; Node *a, *root; char s[9]; int n;\n"
	for code, want := range map[string]bool{
		"(int)root": true, "(unsigned)root->to[1]": true, "int(&n)": true, "(int)(s + 1)": true, "reinterpret_cast<int>(x)": true,
		"0; auto p = new Node; n = (int)p": true, "(int)root->key": false, "(int)s[1]": false, "(int)*s": false, "(int)v.size()": false,
		"(int)(strchr(s, 'a') - s)": false, "(int)(root - a)": false, "(Node *)a": false,
	} {
		if got := DependsOnWidth(rewritten(start + "auto x = " + code + ";")); got != want {
			t.Errorf("%s: got %v", code, got)
		}
	}
}

func TestNoRightProgramIsDoubted(t *testing.T) {
	paths, _ := filepath.Glob(samples + "/../programs/*/right*.c*")
	for _, path := range paths {
		code, _ := os.ReadFile(path)
		language := source.LanguageOf(path)
		if doubt := NoticeSource(Rewritten(string(code), language, language.Standards()[0])); doubt != nil {
			t.Errorf("%s: %+v", path, doubt)
		}
	}
	if len(paths) == 0 {
		t.Error("there are no programs")
	}
}

func TestBrokenCodeIsRewrittenWithinItsLines(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pieces := strings.Split("f(|g()|(|)|,|[|]|{|}|;|=|+|*|&|<|>>|++|.|x|int |struct |sizeof(|malloc(|memset(|cin|\n|\n#define f", "|")
	for range 2000 {
		code := ""
		for range random.IntN(30) {
			code += pieces[random.IntN(len(pieces))]
		}
		code = []string{"", "string g() { return a[x++]; }\n"}[random.IntN(2)] + code
		s := Rewritten(code, []source.Language{source.C, source.CPP}[random.IntN(2)], "gnu++17")
		NoticeSource(s)
		DependsOnWidth(s)
		if got := s.Render(true).Code; strings.Count(got, "\n") != strings.Count(code, "\n") {
			t.Fatalf("%q becomes %q", code, got)
		}
	}
}

func TestAnErrorIsTheStudentsOnlyIfGCCWouldGiveOne(t *testing.T) {
	s := rewritten("#include <bits/stdc++.h>\nint main() { fork(); }")
	for message, want := range map[Message]string{
		{Text: "expected ';' after expression", Line: 2}:                            "",
		{Text: "use of undeclared identifier 'cuot'", Line: 2}:                      "",
		{Text: "'iostrem' file not found", Line: 1}:                                 "",
		{Text: "undefined symbol: solve(int)"}:                                      "",
		{Text: "undefined symbol: fork"}:                                            "differs.function",
		{Text: "use of undeclared identifier 'fork'", Line: 2}:                      "differs.function",
		{Text: "'ext/numeric' file not found", Line: 1}:                             "differs.header",
		{Text: "implicit instantiation of '__gnu_pbds::tree<int>'", Line: 2}:        "differs.pbds",
		{Text: "no matching function for call to 'swap'", Line: 2, InLibrary: true}: "differs.compilerError",
		{Text: "something that no rule knows", Line: 2}:                             "differs.compilerError",
	} {
		got := ""
		if doubt := DoubtError(s, message); doubt != nil {
			got = doubt.Reason.Key
		}
		if got != want {
			t.Errorf("%+v: got %q, want %q", message, got, want)
		}
	}
}

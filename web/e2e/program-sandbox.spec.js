// A program gets its input and its scratch files, and nothing else.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { webFolder } from "../testing/servers.js";
import { expect, Panel, test } from "./support/program.js";

test("a program reaches neither the server nor the page", async ({ blank: app, host, failingPaths }) => {
  failingPaths.push("api/health", "favicon.ico");
  await app.open(host.url);
  await app.load("3\nooo\n");
  const panel = new Panel(app);
  const url = `http://127.0.0.1:${host.port}/from-a-program`;
  for (const attempt of [
    `import js; js.fetch("${url}")`,
    "from js import indexedDB",
    "import pyodide_js",
    `from pyodide.http import open_url; open_url("${url}")`,
    `import urllib.request; urllib.request.urlopen("${url}", timeout=1)`,
    `import socket; socket.create_connection(("127.0.0.1", ${host.port}), 1).send(b"GET /from-a-program")`,
  ]) {
    await panel.expectRun("a.py", `${attempt}\nprint("OOo")`, "crash");
  }
  const importing = `__attribute__((import_module("env"), import_name("fetch"))) void fetch(const char *);
int main() { fetch("${url}"); }`;
  await panel.expectRun("a.c", importing, "crash");
  expect(host.requests.filter((path) => path.includes("from-a-program"))).toEqual([]);

  const policy = await app.page.locator('meta[http-equiv="Content-Security-Policy"]').getAttribute("content");
  expect(policy).toMatch(
    /script-src 'self' ('sha256-[\w+/=]+' ){2}'wasm-unsafe-eval'; worker-src 'self' blob:;/,
  );
});

test("a confined worker keeps no way out, even for JavaScript", async ({ app }) => {
  const confine = await readFile(join(webFolder, "bundles/judge/confine.js"), "utf8");
  const ways = `fetch XMLHttpRequest WebSocket WebTransport EventSource importScripts Worker BroadcastChannel
    indexedDB caches navigator location postMessage self FontFace Notification setTimeout eval`.split(/\s+/);
  const script = `${confine}
    const post = postMessage.bind(globalThis);
    const present = () => ${JSON.stringify(ways)}.filter((name) => name in globalThis);
    const before = present();
    confine();
    post({ before, after: present() });`;
  const { before, after } = await app.page.evaluate(
    (script) =>
      new Promise((resolve) => {
        // Past the tests' own wrapper, which takes no options.
        const RealWorker = Object.getPrototypeOf(Worker);
        const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
        new RealWorker(url, { type: "module" }).onmessage = (event) => resolve(event.data);
      }),
    script,
  );
  expect(before).toEqual(expect.arrayContaining(["fetch", "indexedDB", "Worker", "postMessage"]));
  expect(after).toEqual([]);
});

test("nothing is left of one test in the next", async ({ panel }) => {
  const c = `#include <stdio.h>
int runs;
int main() {
  int n; char s[101];
  if (runs++ || fopen("note", "r") || scanf("%d %s", &n, s) != 2) return 1;
  fputs("x", fopen("note", "w")); fputs("x", fopen("joi.in", "w"));
  for (int i = 1; i < n; i++) if (s[i] == s[i - 1]) s[i] = s[i - 1] = s[i] - 32;
  puts(s);
}`;
  const python = `import builtins, math, os, re, sys
assert not (hasattr(builtins, "seen") or hasattr(math, "seen") or "colorsys" in sys.modules or "SEEN" in os.environ)
assert sorted(os.listdir()) == ["joi.in", "main.py"] and not os.listdir("/tmp")
import colorsys
builtins.seen = math.seen = os.environ["SEEN"] = "yes"
os.mkdir("folder"); open("/tmp/note", "w"); os.chdir("folder")
print(re.sub(r"(.)\\1", lambda pair: pair[0].upper(), open(0).read().split()[1]))
sys.stdout.close()`;
  for (const [name, source] of Object.entries({ "a.c": c, "a.py": python })) {
    await panel.pick(name, source);
    expect(await panel.press("program-test"), await panel.report.textContent()).toBe("accepted");
  }
});

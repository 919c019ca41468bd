// The check that holds the page to its oldest browsers must be able to fail.

import assert from "node:assert/strict";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { oldestBrowsers } from "../compat/support.js";
import { webFolder } from "./servers.js";
import { run, scratchFolder } from "./support.js";

// Each line has the words that it must be refused with, or none.
const files = {
  "static/css/a.css": [
    ["a { color: red; height: 1svh; display: grid; width: min(1px, 2px) }"],
    ["a { --ink: light-dark(red, blue) }", "light-dark is not in chrome 109, firefox 115, safari 16.4"],
    ["a { color: color-mix(in srgb, red, blue) }", "color-mix is not in chrome 109"],
    ["a:has(b) { color: red }", "has is not in firefox 115"],
    ["a { & b { color: red } }", "nesting"],
    ["a { .b { color: red } }", "not plain CSS"],
    ["a { @media print { color: red } }", "nesting"],
    ["a { grid-template-rows: subgrid }", "subgrid"],
    ["a { align-content: safe center }", "safe"],
    ["a { field-sizing: content }", "field-sizing"],
    ["a { height: 1lh }", "lh is not in firefox 115"],
    ["@starting-style { a { color: red } }", "starting-style"],
    ["@media (scripting: none) { a { color: red } }", "scripting"],
  ],
  "static/guard.js": [["var fine = 1;"], ["var arrow = () => 1;", "not ES5"]],
  "static/loader.js": [
    ["[1].at(0); AbortSignal.timeout(1); ({ toSorted() {} }).toSorted();"],
    ["[1].toSorted();", "Array.toSorted is not in chrome 109"],
    ["Promise.withResolvers();", "withResolvers"],
    ["AbortSignal.any([]);", "AbortSignal.any"],
    ["document.body.showPopover();", "showPopover"],
    ["requestIdleCallback(() => {});", "requestIdleCallback is not in safari 16.4"],
    ["new Response().bytes();", "Response.bytes"],
    ["new Map().keys().toArray();", "Iterator.toArray"],
  ],
  "web/bundles/worker.js": [["/[a--b]/v;", "not ES2022"]],
  "wasm/main.go": [
    ['global.Get("AbortSignal").Call("timeout", 1)'],
    ['global.Get("AbortSignal").Call("any", signals)', "AbortSignal.any"],
    ['element.Call("checkVisibility")', "checkVisibility"],
  ],
};

test("names every line that an oldest browser cannot run, and no other", async () => {
  const root = scratchFolder();
  for (const [path, lines] of Object.entries(files)) {
    await mkdir(dirname(join(root, path)), { recursive: true });
    await writeFile(join(root, path), lines.map(([line]) => line).join("\n"));
  }
  const check = run(process.execPath, [join(webFolder, "compat/main.js"), root]);
  const { code, stdout } = await check.catch((failure) => failure);
  assert.equal(code, 1);
  for (const [path, lines] of Object.entries(files)) {
    for (const [index, [line, words]] of lines.entries()) {
      const said = stdout.split("\n").filter((finding) => finding.startsWith(`${path}:${index + 1}:`));
      assert.ok(words ? said.join().includes(words) : said.length === 0, `${line} gives [${said}]`);
    }
  }
});

test("old browsers are told of the same versions, in each language", async () => {
  const guard = await readFile(join(webFolder, "../static/guard.js"), "utf8");
  for (const [browser, version] of oldestBrowsers) {
    assert.equal(guard.match(new RegExp(`${browser}( \\w+ Edge)? ${version}\\b`, "gi"))?.length, 3, browser);
  }
});

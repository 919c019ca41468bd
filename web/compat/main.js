// Checks that the oldest browsers in support.js can run the styles, the scripts and Go's calls. Exits
// with 1 on a finding. doiuse and eslint-plugin-compat each miss half or more of the cases in
// testing/compat.test.js, esbuild's target sees only syntax, and none of them reads Go.

import { readdirSync, readFileSync } from "node:fs";
import { basename, extname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { checkCalls } from "./calls.js";
import { builtInChecker, checkSyntax } from "./scripts.js";
import { checkStyles } from "./styles.js";

const root = process.argv[2] ?? fileURLToPath(new URL("../..", import.meta.url));

/**
 * @param {string} folder
 * @param {boolean} recursive
 */
const filesIn = (folder, recursive) =>
  readdirSync(join(root, folder), { recursive, encoding: "utf8" }).map((name) => join(root, folder, name));

const runInNode = ["brotli.js", "bundle.js", "prebuild.js"];
const paths = [
  ...filesIn("static", true),
  ...filesIn("wasm", true),
  ...filesIn("web/bundles", true).filter(
    (path) => !path.includes("node_modules") && !runInNode.includes(basename(path)),
  ),
];
const checkBuiltIns = builtInChecker(paths.filter((path) => extname(path) === ".js"));

/** @type {Record<string, (source: string, path: string) => import("./support.js").Finding[]>} */
const checks = {
  ".css": checkStyles,
  ".go": checkCalls,
  // ES2022 is the last edition whose syntax all of the oldest browsers have.
  ".js": (source, path) => [
    ...checkSyntax(source, basename(path) === "guard.js" ? 5 : 2022),
    ...checkBuiltIns(path),
  ],
};

for (const path of paths) {
  for (const { line, message } of checks[extname(path)]?.(readFileSync(path, "utf8"), path) ?? []) {
    console.log(`${relative(root, path)}:${line}: ${message}`);
    process.exitCode = 1;
  }
}

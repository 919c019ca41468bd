// Writes one entry point, with all that it imports, to standard output. web/internal/bundles runs this.

import { buildSync } from "esbuild";

const entry = process.argv[2];
const [bundle] = buildSync({
  entryPoints: [entry],
  bundle: true,
  minify: true,
  // This also covers the syntax of the npm packages, which web/compat does not read.
  target: ["chrome109", "firefox115", "safari16.4"],
  write: false,
  logLevel: "error",
  // Pyodide awaits at its top level, and a page that was opened as a file can start no module as a worker.
  format: "esm",
  banner: { js: '"use strict";(async()=>{' },
  footer: { js: "})().catch(reportError);" },
  define: { "import.meta": "{}", "process.env.NODE_ENV": '"production"' },
  loader: { ".py": "text", ".wasm": "binary" },
  external: ["node:*", "ws"],
  // import() is the one way to the network that confine.js cannot delete, so it becomes a call that fails.
  supported: { "dynamic-import": false },
}).outputFiles;
if (/[^\w.$"'`]import\(/.test(bundle.text)) throw new Error(`${entry} still has an import()`);
process.stdout.write(bundle.contents);

// Compiles what all programs share, so that no visitor waits for it. web/internal/bundles runs this.
// It takes the commands as JSON and a sysroot on standard input, and writes more files in the sysroot's format.

import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { LLVM } from "./llvm.js";

const module = await WebAssembly.compile(await readFile("node_modules/@yowasp/clang/gen/llvm.core.wasm"));
const llvm = new LLVM(module, await buffer(process.stdin));
for (const { Step: step, Product: product } of JSON.parse(process.argv[2])) {
  const output = await llvm.prebuild({ step, product });
  process.stdout.write(`${output.length} prebuilt/${product}\n`);
  process.stdout.write(output);
}

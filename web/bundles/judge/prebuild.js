// Compiles what all programs share, so that no visitor waits for it. web/internal/bundles runs this.
// It takes the commands as JSON and a sysroot on standard input, and writes more files in the sysroot's format.

import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { LLVM } from "./llvm.js";

const module = await WebAssembly.compile(await readFile("node_modules/@yowasp/clang/gen/llvm.core.wasm"));
const llvm = new LLVM(module, await buffer(process.stdin));
for (const { Steps: steps, Product: product } of JSON.parse(process.argv[2])) {
  const { status, trap, errors, output } = await llvm.run({ steps, product });
  if (status !== 0 || !output) throw new Error(`${product}: ${trap ?? new TextDecoder().decode(errors)}`);
  const path = `prebuilt/${product}`;
  llvm.install(path, output);
  process.stdout.write(`${output.length} ${path}\n`);
  process.stdout.write(output);
}

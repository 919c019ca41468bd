// The worker that runs LLVM's tools.

import { serve } from "../worker-rpc.js";
import { LLVM } from "./llvm.js";
import { unbrotli } from "./unbrotli.js";

/** @typedef {import("./llvm.js").Prebuilt} Prebuilt */

/** @type {LLVM} */
let llvm;

/**
 * @param {Prebuilt} prebuilt
 * @param {Blob} [kept] its product from an earlier visit
 * @returns {Promise<Blob | undefined>} the product, if it had to be made
 */
async function provide(prebuilt, kept) {
  if (llvm.hasPrebuilt(prebuilt.product)) return undefined;
  if (!kept) return new Blob([await llvm.prebuild(prebuilt)]);
  llvm.install(`prebuilt/${prebuilt.product}`, new Uint8Array(await kept.arrayBuffer()));
  return undefined;
}

serve({
  unbrotli,

  /** @param {{module: WebAssembly.Module, sysroot: Blob}} request */
  async setUp({ module, sysroot }) {
    llvm = new LLVM(module, new Uint8Array(await sysroot.arrayBuffer()));
  },

  /** @param {{command: import("./llvm.js").Command & {header?: Prebuilt}, keptHeader?: Blob}} request */
  async run({ command, keptHeader }, progress) {
    progress({ started: true });
    const madeHeader = command.header && (await provide(command.header, keptHeader));
    return { outcome: await llvm.run(command), madeHeader };
  },
});

// The worker that runs LLVM's tools.

import { serve } from "../worker-rpc.js";
import { LLVM } from "./llvm.js";
import { unbrotli } from "./unbrotli.js";

/** @type {LLVM} */
let llvm;

serve({
  unbrotli,

  /** @param {{module: WebAssembly.Module, sysroot: Blob}} request */
  async setUp({ module, sysroot }) {
    llvm = new LLVM(module, new Uint8Array(await sysroot.arrayBuffer()));
  },

  /**
   * @param {{prebuilt: import("./llvm.js").Prebuilt, kept?: Blob}} request
   * @returns {Promise<Blob | undefined>} the product, if it had to be made
   */
  async prebuild({ prebuilt, kept }, progress) {
    if (llvm.hasPrebuilt(prebuilt.product)) return undefined;
    if (kept)
      return void llvm.install(`prebuilt/${prebuilt.product}`, new Uint8Array(await kept.arrayBuffer()));
    progress({ started: true });
    return new Blob([await llvm.prebuild(prebuilt)]);
  },

  /** @param {import("./llvm.js").Command} command */
  run(command, progress) {
    progress({ started: true });
    return llvm.run(command);
  },
});

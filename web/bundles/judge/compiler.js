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

  /** @param {import("./llvm.js").Command} command */
  run(command, progress) {
    progress({ started: true });
    return llvm.run(command);
  },
});

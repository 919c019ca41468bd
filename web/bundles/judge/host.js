// What wasm/internal/toolchain asks of the browser, as wasm/tools/host.go calls it.

import { Child } from "../worker-rpc.js";
import { keep, recall } from "../store.js";

/** @param {Record<string, import("../download.js").Download>} downloads */
export function makeHost(downloads) {
  const content = (/** @type {string} */ name) => /** @type {Blob} */ (downloads[name].content);
  const headers = { "Content-Type": "application/wasm" };
  // Modules are compiled here, so that a worker that was ended starts again in an instant.
  const compiled = once((name) => WebAssembly.compileStreaming(new Response(content(name), { headers })));

  const snapshotKey = `${downloads.interpreter.url} ${downloads.python.url} ${downloads.stdlib.url}`;
  /** @type {Blob | undefined} */
  let snapshot;

  /** @type {Record<string, ConstructorParameters<typeof Child>[1]>} */
  const setUps = {
    compiler: async (ask) => ask("setUp", { module: await compiled("clang"), sysroot: content("sysroot") }),
    sandbox: (ask) => ask("setUp", null),
    interpreter: async (ask) => {
      snapshot ??= await recall(snapshotKey);
      const made = await ask("setUp", {
        module: await compiled("python"),
        stdlib: content("stdlib"),
        snapshot,
      });
      if (!made) return;
      snapshot = new Blob([made]);
      keep(snapshotKey, snapshot);
    },
  };
  const child = once((name) => new Child(content(name), setUps[name]));

  return {
    /** @param {import("./llvm.js").Command & {milliseconds: number}} command */
    runTool: (command) => child("compiler").ask("run", command, command.milliseconds),

    /** @param {BufferSource} bytes */
    compile: (bytes) => WebAssembly.compile(bytes),

    /**
     * @param {"sandbox" | "interpreter"} name
     * @param {import("./running.js").Request} request
     */
    runProgram: (name, request) => child(name).ask("run", request, request.milliseconds),

    /** @param {string} name */
    end: (name) => child(name).end(),
  };
}

/**
 * @template T
 * @param {(name: string) => T} make
 * @returns {(name: string) => T}
 */
function once(make) {
  const made = new Map();
  return (name) => {
    if (!made.has(name)) made.set(name, make(name));
    return made.get(name);
  };
}

// Runs LLVM's tools on files in memory: in the page for compiler.js, and in the build for prebuild.js.

import { Directory, File } from "@bjorn3/browser_wasi_shim";
import { BothEnds, timed } from "./running.js";
import { fileOf, makeSystem } from "./system.js";

/**
 * @typedef {object} Command
 * @property {string[][]} steps The arguments of each tool. A failure ends them.
 * @property {Record<string, Uint8Array>} [files]
 * @property {string} product The file to give back as the output, or "" for standard output.
 *
 * @typedef {{step: string[], product: string}} Prebuilt
 */

const MAX_WRITTEN_BYTES = 2 ** 31 - 1;

export class LLVM {
  #module;
  #usr = new Directory([]);

  /**
   * @param {WebAssembly.Module} module
   * @param {Uint8Array} sysroot For each file a line with its size and path, and then its bytes.
   */
  constructor(module, sysroot) {
    this.#module = module;
    const decoder = new TextDecoder();
    for (let at = 0; at < sysroot.length; ) {
      const start = sysroot.indexOf(10, at) + 1;
      const [size, path] = decoder.decode(sysroot.subarray(at, start - 1)).split(" ");
      at = start + Number(size);
      this.install(path, sysroot.subarray(start, at));
    }
  }

  /**
   * @param {string} path below /usr
   * @param {Uint8Array} bytes
   */
  install(path, bytes) {
    const names = path.split("/");
    let folder = this.#usr;
    for (const name of names.slice(0, -1)) {
      if (!folder.contents.has(name)) folder.contents.set(name, new Directory([]));
      folder = /** @type {Directory} */ (folder.contents.get(name));
    }
    folder.contents.set(names[names.length - 1], fileOf(bytes, { readonly: true }));
  }

  /** @param {string} name of a file in /usr/prebuilt */
  hasPrebuilt(name) {
    return /** @type {Directory | undefined} */ (this.#usr.contents.get("prebuilt"))?.contents.has(name);
  }

  /**
   * Makes a file in /usr/prebuilt.
   * @param {Prebuilt} prebuilt
   * @returns {Promise<Uint8Array<ArrayBuffer>>}
   */
  async prebuild({ step, product }) {
    const { status, trap, errors, output } = await this.run({ steps: [step], product });
    if (status !== 0 || !output) throw new Error(`${product}: ${trap ?? new TextDecoder().decode(errors)}`);
    this.install(`prebuilt/${product}`, output);
    return output;
  }

  /**
   * Each command gets a fresh folder beside /usr.
   * @param {Command} command
   */
  async run({ steps, files = {}, product }) {
    /** @type {Map<string, import("@bjorn3/browser_wasi_shim").Inode>} */
    const root = new Map([["usr", this.#usr]]);
    for (const [name, bytes] of Object.entries(files)) root.set(name, fileOf(bytes));
    const errors = new BothEnds();
    let last;
    for (const args of steps) {
      const system = makeSystem(["llvm", ...args], new Uint8Array(), root, MAX_WRITTEN_BYTES);
      const instance = await WebAssembly.instantiate(this.#module, system.imports);
      system.attach(instance);
      const main = /** @type {() => void} */ (instance.exports._start);
      last = { ...(await timed(() => main() ?? 0)), ...system.streams() };
      errors.write(last.errors);
      if (last.status !== 0) break;
    }
    const file = root.get(product);
    return { ...last, errors: errors.bytes(), ...(file instanceof File && { output: file.data.slice() }) };
  }
}

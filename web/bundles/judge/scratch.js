// The files of a Python program, in Emscripten's file system.

import { BothEnds, MAX_FILES, Stop } from "./running.js";

const FOLDER = "/work";
/** Everything else is read-only. */
const WRITABLE = [FOLDER, "/tmp"];
const [INPUT, OUTPUT, ERRORS] = ["/dev/stdin", "/dev/stdout", "/dev/stderr"];

export class Scratch {
  #fs;
  #errors = new BothEnds();
  #budget = Number.POSITIVE_INFINITY;
  /** The nodes written since the last reset. */
  #written = new Set();

  /** @param {any} fs Emscripten's FS */
  constructor(fs) {
    this.#fs = fs;
    fs.mkdir(FOLDER);
    const device = fs.makedev(90, 0);
    fs.registerDevice(device, {
      /** @type {(stream: unknown, bytes: Int8Array, start: number, length: number) => number} */
      write: (_, bytes, start, length) => {
        this.#errors.write(new Uint8Array(bytes.buffer, bytes.byteOffset + start, length));
        return length;
      },
    });
    for (const path of [INPUT, OUTPUT, ERRORS]) fs.unlink(path);
    fs.mkdev(ERRORS, device);
    this.#protect(fs.root);

    const { write, doTruncate } = fs;
    fs.write = (/** @type {any} */ stream, /** @type {any[]} */ ...rest) => {
      const [, , length, position = stream.position] = rest;
      this.#charge(stream.node, position + length);
      return write(stream, ...rest);
    };
    fs.doTruncate = (/** @type {any} */ stream, /** @type {any} */ node, /** @type {number} */ size) => {
      this.#charge(node, size);
      return doTruncate(stream, node, size);
    };
  }

  /**
   * Leaves only these files, and new standard streams.
   * @param {Record<string, string | Uint8Array>} files
   * @param {Uint8Array} input
   * @param {number} outputLimit
   */
  reset(files, input, outputLimit) {
    const fs = this.#fs;
    this.#budget = Number.POSITIVE_INFINITY;
    fs.ignorePermissions = true;
    for (const stream of fs.streams) if (stream) fs.close(stream);
    fs.chdir(FOLDER);
    for (const folder of WRITABLE) this.#empty(folder);
    for (const [name, content] of Object.entries({ ...files, [INPUT]: input, [OUTPUT]: "" })) {
      fs.writeFile(name, content);
    }
    fs.open(INPUT, "r");
    fs.open(OUTPUT, "a");
    fs.open(ERRORS, "w");
    fs.ignorePermissions = false;
    this.#errors = new BothEnds();
    this.#written.clear();
    this.#budget = outputLimit;
  }

  results() {
    const folder = this.#fs.lookupPath(FOLDER).node;
    const bytesOf = (/** @type {any} */ node) =>
      new Uint8Array(node.contents?.subarray(0, node.usedBytes) ?? []);
    const files = [...this.#written].filter((node) => folder.contents[node.name] === node);
    return {
      output: bytesOf(this.#fs.lookupPath(OUTPUT).node),
      errors: this.#errors.bytes(),
      files: files.slice(0, MAX_FILES).map((node) => [node.name, bytesOf(node)]),
    };
  }

  /**
   * @param {any} node
   * @param {number} size
   */
  #charge(node, size) {
    if (!this.#fs.isFile(node.mode)) return;
    this.#written.add(node);
    this.#budget -= Math.max(size - node.usedBytes, 0);
    if (this.#budget < 0) throw new Stop({ ending: "output" });
  }

  /** @param {any} node */
  #protect(node) {
    if (this.#fs.isChrdev(node.mode) || WRITABLE.includes(this.#fs.getPath(node))) return;
    node.mode &= ~0o222;
    if (this.#fs.isDir(node.mode)) for (const child of Object.values(node.contents)) this.#protect(child);
  }

  /** @param {string} folder */
  #empty(folder) {
    const fs = this.#fs;
    for (const [name, node] of Object.entries(fs.lookupPath(folder).node.contents)) {
      const path = `${folder}/${name}`;
      if (fs.isDir(node.mode)) {
        this.#empty(path);
        fs.rmdir(path);
      } else {
        fs.unlink(path);
      }
    }
  }
}

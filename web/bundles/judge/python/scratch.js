// The files of a Python program, in Emscripten's file system.

import { Log } from "../log.js";
import { BothEnds, MAX_FILES, Stop } from "../running.js";

const FOLDER = "/work";
/** Everything else is read-only. */
const WRITABLE = [FOLDER, "/tmp"];
const [INPUT, OUTPUT, ERRORS] = ["/dev/stdin", "/dev/stdout", "/dev/stderr"];
/** events.py writes one record to this at a time. */
const EVENTS = "/dev/events";
/** record/recorder.py writes its log to this. */
const LOG = "/dev/log";
const MOST_EVENTS = 100;
const WRITES_SENT_AT_ONCE = 10;
const MOST_SENT_BYTES = { output: 1 << 20, errors: 32 << 10 };

/** @typedef {(piece: {output?: Uint8Array, errors?: Uint8Array}) => void} Send */

export class Scratch {
  log = new Log(undefined);
  #fs;
  #errors = new BothEnds();
  #budget = Number.POSITIVE_INFINITY;
  /** The nodes written since the last reset. */
  #written = new Set();
  /** @type {{kind: string, name: string, line: number, module: string, message: string}[]} */
  #events = [];
  /** @type {Send} */
  #send = () => {};
  #sent = { output: 0, errors: 0 };
  #writesToSend = 0;

  /** @param {any} fs Emscripten's FS */
  constructor(fs) {
    this.#fs = fs;
    fs.mkdir(FOLDER);
    for (const path of [INPUT, OUTPUT, ERRORS]) fs.unlink(path);
    this.#makeDevice(ERRORS, (bytes) => this.#errors.write(bytes));
    this.#makeDevice(EVENTS, (bytes) => {
      const [kind, name, line, module, message] = new TextDecoder().decode(bytes).split("\t");
      if (this.#events.length < MOST_EVENTS)
        this.#events.push({ kind, name, line: Number(line) | 0, module, message });
    });
    this.#makeDevice(LOG, (bytes) => this.log.write(bytes));
    this.#protect(fs.root);

    const { write, doTruncate } = fs;
    fs.write = (/** @type {any} */ stream, /** @type {any[]} */ ...rest) => {
      const [, , length, position = stream.position] = rest;
      this.#charge(stream.node, position + length);
      const count = write(stream, ...rest);
      if (this.#writesToSend > 0) {
        this.#writesToSend--;
        this.#sendNewPrints();
      }
      return count;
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
   * @param {Send} send takes pieces of the two streams
   */
  reset(files, input, outputLimit, send) {
    const fs = this.#fs;
    this.#writesToSend = 0;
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
    this.#events = [];
    this.#send = send;
    this.#sent = { output: 0, errors: 0 };
  }

  /** Sends what has been printed so far, and the next few writes too, which may be a flush. */
  sendPrints() {
    this.#writesToSend = WRITES_SENT_AT_ONCE;
    this.#sendNewPrints();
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
      events: this.#events,
      log: this.log.bytes(),
    };
  }

  #sendNewPrints() {
    const { contents, usedBytes } = this.#fs.lookupPath(OUTPUT).node;
    const end = Math.min(usedBytes, MOST_SENT_BYTES.output);
    if (end > this.#sent.output) {
      this.#send({ output: new Uint8Array(contents.subarray(this.#sent.output, end)) });
      this.#sent.output = end;
    }
    if (this.#sent.errors >= MOST_SENT_BYTES.errors) return;
    const errors = this.#errors.bytes().slice(this.#sent.errors, MOST_SENT_BYTES.errors);
    if (errors.length > 0) this.#send({ errors });
    this.#sent.errors += errors.length;
  }

  /**
   * @param {string} path
   * @param {(bytes: Uint8Array) => void} take
   */
  #makeDevice(path, take) {
    const device = this.#fs.makedev(90, Object.keys(this.#fs.devices).length);
    this.#fs.registerDevice(device, {
      /** @type {(stream: unknown, bytes: Int8Array, start: number, length: number) => number} */
      write: (_, bytes, start, length) => {
        take(new Uint8Array(bytes.buffer, bytes.byteOffset + start, length));
        return length;
      },
    });
    this.#fs.mkdev(path, device);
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

// The host's side of sysroot/src/record.c, which writes the log of a compiled program.

import { Log } from "./log.js";
import { Stop } from "./running.js";

export class Recorder {
  #log;
  /** @type {any} */
  #exports;

  /**
   * @param {import("./running.js").Recording} recording
   * @param {(descriptor: number) => number} streamOf gives 0 for standard output, 1 for the output file, or -1
   */
  constructor(recording, streamOf) {
    this.#log = new Log(recording);
    const deadline = performance.now() + recording.time;
    const settings = [Number(recording.countsOnly), recording.statements, recording.bytes];
    this.imports = {
      stream_of: streamOf,
      setting: (/** @type {number} */ index) => settings[index],
      is_late: () => Number(performance.now() > deadline),
      /** @type {(address: number, size: number) => void} */
      append: (address, size) =>
        this.#log.write(new Uint8Array(this.#exports.memory.buffer, address >>> 0, size >>> 0)),
      stop() {
        throw new Stop({ ending: "exit", status: 0 });
      },
    };
  }

  /** Comes before the instance starts. @param {WebAssembly.Instance} instance */
  attach(instance) {
    this.#exports = instance.exports;
  }

  /** Returns the log, however the program has ended. */
  finish() {
    try {
      this.#exports.record_finish();
    } catch {
      // The program has overwritten the recorder's state. The log up to there shows how.
    }
    return this.#log.bytes();
  }
}

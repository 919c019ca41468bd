// What the two workers that run a user's program share. wasm/internal/judge/sandbox is their other end.

/**
 * @typedef {object} Request
 * @property {{module?: WebAssembly.Module, python: string}} artifact A module, or else a source.
 * @property {Uint8Array} [input]
 * @property {string} inputName The input is also a file of this name.
 * @property {number} time In milliseconds.
 * @property {number} memory
 * @property {number} stack
 * @property {boolean} unbuffered
 * @property {number} order Of hash tables: 1 is forward, -1 backward, and 0 the library's own.
 * @property {number} output For all files together.
 * @property {Recording} [recording]
 *
 * @typedef {object} Recording
 * @property {boolean} countsOnly
 * @property {number} statements
 * @property {number} bytes
 * @property {number} time In milliseconds.
 * @property {string} outputName
 *
 * @typedef {object} Ending
 * @property {"exit" | "trap" | "memory" | "stack" | "output" | "unsupported"} ending
 * @property {number} [status] Of an exit.
 * @property {string} [trap] What was thrown, in the browser's words.
 * @property {string} [stack]
 * @property {string} [difference] The name of a row in wasm/internal/judge/differences.
 * @property {string} [detail]
 */

/** Thrown through a program to end it. */
export class Stop {
  /** @param {Ending} ending */
  constructor(ending) {
    this.ending = ending;
  }
}

/**
 * @param {() => number | Promise<number>} run gives the exit status
 * @returns {Promise<Ending & {time: number}>} in milliseconds
 */
export async function timed(run) {
  const began = performance.now();
  /** @type {Ending} */
  let ending;
  try {
    ending = { ending: "exit", status: await run() };
  } catch (thrown) {
    const stack = /** @type {Error} */ (thrown).stack;
    ending = thrown instanceof Stop ? thrown.ending : { ending: "trap", trap: String(thrown), stack };
  }
  return { ...ending, time: performance.now() - began };
}

/** A program that makes files without end must not send them all. */
export const MAX_FILES = 32;

const EARLY_WRITES = 200;
const EARLY_BYTES = 64 << 10;

/**
 * Passes on the start of a stream as it is written. A worker that runs out of time is
 * ended, and this is then all that is left of its prints.
 * @param {"output" | "errors"} stream
 * @param {(progress: object) => void} progress
 * @returns {(bytes: Uint8Array) => void}
 */
export function sendEarly(stream, progress) {
  let [writes, room] = [EARLY_WRITES, EARLY_BYTES];
  return (bytes) => {
    if (room <= 0 || bytes.length === 0 || writes-- <= 0) return;
    progress({ [stream]: bytes.slice(0, room) });
    room -= bytes.length;
  };
}

const END_BYTES = 16 << 10;

/** Keeps the start and the end of a stream of any length. */
export class BothEnds {
  #buffer = new Uint8Array(3 * END_BYTES);
  #length = 0;
  #cut = false;

  /** @param {Uint8Array} bytes */
  write(bytes) {
    for (let from = 0; from < bytes.length; from += END_BYTES) {
      const part = bytes.subarray(from, from + END_BYTES);
      if (this.#length + part.length > this.#buffer.length) {
        this.#buffer.copyWithin(END_BYTES, this.#length - END_BYTES, this.#length);
        this.#length = 2 * END_BYTES;
        this.#cut = true;
      }
      this.#buffer.set(part, this.#length);
      this.#length += part.length;
    }
  }

  bytes() {
    const bytes = this.#buffer.slice(0, this.#length);
    if (this.#cut) bytes.set(new TextEncoder().encode("\n…\n"), END_BYTES);
    return bytes;
  }
}

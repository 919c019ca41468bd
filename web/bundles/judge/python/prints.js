// Gets a program's prints out before it is ended at its time limit.
//
// No timer fires while the program runs, but the interpreter asks for signals as it goes. Once half
// the time is gone, the answer is a signal on which driver.py flushes. Flushing earlier would mend
// the order of a program's writes, which a judge does not.

const SIGURG = 23;
const INTERVAL_MS = 100;
/** The interpreter asks after so many ticks, which are loops and calls. Its own 50 slow a tight loop by a fifth. */
const MOST_TICKS = 150;
const POLL_MS = 2;

export class FlushTimer {
  #emscripten;
  #exports;
  #dueAt = Number.POSITIVE_INFINITY;
  #onDue = () => {};
  #polledAt = 0;
  #ticks = 1;

  /**
   * @param {any} emscripten
   * @param {any} exports
   */
  constructor(emscripten, exports) {
    this.#emscripten = emscripten;
    this.#exports = exports;
    emscripten.Py_EmscriptenSignalBuffer = Object.defineProperty({}, 0, {
      get: () => this.#poll(),
      set() {},
    });
  }

  /**
   * @param {number} milliseconds the time limit
   * @param {() => void} onDue is called before each signal
   */
  begin(milliseconds, onDue) {
    this.#dueAt = performance.now() + milliseconds / 2;
    this.#onDue = onDue;
    this.#ticks = 1;
    this.#emscripten.HEAPU8[this.#exports.Py_EMSCRIPTEN_SIGNAL_HANDLING.value] = 1;
  }

  /** @returns {number} a signal, or 0 */
  #poll() {
    const now = performance.now();
    const wanted = (this.#ticks * POLL_MS) / (now - this.#polledAt);
    this.#ticks = Math.ceil(Math.min(wanted, 2 * this.#ticks, MOST_TICKS));
    this.#polledAt = now;
    this.#emscripten.HEAP32[this.#exports._Py_emscripten_signal_clock.value >>> 2] = this.#ticks;
    if (now < this.#dueAt) return 0;
    this.#dueAt = now + INTERVAL_MS;
    this.#onDue();
    return SIGURG;
  }
}

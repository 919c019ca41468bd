// The interpreter's WebAssembly instance: copies of its memory, and how much of it a program uses.

import { Stop } from "../running.js";
import { onNewStack, Stack } from "./stack.js";

/** @typedef {{low: Uint8Array, high: Uint8Array, stackPointer: number}} Image the memory around the stack */

/**
 * @typedef {object} Run
 * @property {number} limit On memory.
 * @property {number} start The end of the heap before the program ran.
 * @property {number} interpreter The size of the heap then.
 * @property {number} halfTime When half of its time is gone.
 * @property {number} globals The address of the program's globals.
 */

/** Where CPython 3.14 keeps these fields on wasm32. No function gives a line without allocating. */
const OFFSETS = { threadFrame: 52, frameCode: 0, framePrevious: 4, frameGlobals: 12, objectType: 4 };

const DEEP_STACK_BYTES = 32 << 20;

export class Machine {
  #emscripten;
  #exports;
  #stack;
  /** @type {Run | undefined} */
  #run;
  #heapEnd = 0;
  /** The line at which the memory, with 64-bit pointers, could first have been over the limit. */
  lineOverLimit = 0;

  /**
   * @param {any} emscripten Emscripten's module, for which Pyodide has no types.
   * @param {any} exports
   */
  constructor(emscripten, exports) {
    this.#emscripten = emscripten;
    this.#exports = exports;
    this.#stack = new Stack(emscripten, exports, () => {
      this.#checkMemory();
      this.#checkStackSpeed();
    });
    const beforeGrowth = (/** @type {number} */ bytes) => {
      this.#heapEnd += bytes;
      if (bytes > 0) this.#checkMemory();
      return 0;
    };
    exports.guard_hook_sbrk.value = emscripten.addFunction(beforeGrowth, "ii");
  }

  /** @returns {Image} */
  takeImage() {
    const { HEAPU8: memory } = this.#emscripten;
    return {
      low: memory.slice(0, this.#exports.emscripten_stack_get_end()),
      high: memory.slice(this.#exports.emscripten_stack_get_base(), this.#exports.sbrk(0)),
      stackPointer: this.#exports.__stack_pointer.value,
    };
  }

  /** @param {Image} image */
  restore({ low, high, stackPointer }) {
    const { HEAPU8: memory } = this.#emscripten;
    memory.set(low);
    memory.set(high, this.#exports.emscripten_stack_get_base());
    this.#exports.__stack_pointer.value = stackPointer;
    this.#run = undefined;
    this.#stack.reset();
  }

  /**
   * Goes past Pyodide's wrappers, which would give up on the interpreter after a trap.
   * @param {string} statement
   * @returns {number | Promise<number>}
   */
  execute(statement) {
    return onNewStack(this.#exports.PyRun_SimpleString)(this.#emscripten.stringToNewUTF8(statement));
  }

  /** @param {import("../running.js").Request} request */
  limit({ time, memory, stack }) {
    const { PyImport_AddModule, PyModule_GetDict, sbrk } = this.#exports;
    const globals = PyModule_GetDict(PyImport_AddModule(this.#emscripten.stringToNewUTF8("__main__")));
    this.#heapEnd = sbrk(0);
    const halfTime = performance.now() + time / 2;
    const interpreter = this.#heapEnd - this.#exports.emscripten_stack_get_base();
    this.#run = { limit: memory, start: this.#heapEnd, interpreter, globals, halfTime };
    this.lineOverLimit = 0;
    this.#stack.begin(stack);
  }

  /** The heap never shrinks, so its size is its peak. No object more than doubles with 64-bit pointers. */
  usage() {
    const { start, interpreter } = /** @type {Run} */ (this.#run);
    const own = Math.max(this.#heapEnd - this.#stack.reserved - start, 0) + this.#stack.peak;
    return { memory: interpreter + own, wideMemory: interpreter + 2 * own };
  }

  /** The program's innermost line, or 0. It stays readable after the program was stopped. */
  line() {
    const { PyThreadState_GetUnchecked, PyUnstable_InterpreterFrame_GetLine, PyCode_Type } = this.#exports;
    const read = (/** @type {number} */ address) => this.#emscripten.HEAPU32[address >>> 2];
    const thread = PyThreadState_GetUnchecked();
    for (
      let frame = thread && read(thread + OFFSETS.threadFrame);
      frame;
      frame = read(frame + OFFSETS.framePrevious)
    ) {
      // The frames that C code enters by have no code, and their globals are not set.
      const hasCode = read(read(frame + OFFSETS.frameCode) + OFFSETS.objectType) === PyCode_Type.value;
      if (hasCode && read(frame + OFFSETS.frameGlobals) === this.#run?.globals) {
        return Math.max(PyUnstable_InterpreterFrame_GetLine(frame), 0);
      }
    }
    return 0;
  }

  /** Firefox takes ever longer to make another stack, and the time-out would not be the program's fault. */
  #checkStackSpeed() {
    if (this.#stack.peak > DEEP_STACK_BYTES && performance.now() > /** @type {Run} */ (this.#run).halfTime) {
      throw new Stop({ ending: "unsupported", difference: "pythonStack" });
    }
  }

  #checkMemory() {
    if (!this.#run) return;
    const { memory, wideMemory } = this.usage();
    if (memory > this.#run.limit) throw new Stop({ ending: "memory" });
    if (wideMemory > this.#run.limit) this.lineOverLimit ||= this.line();
  }
}

// Gives CPython's C code a stack as deep as a judge's, through the guards of web/internal/pyguard.
//
// The stack is used in segments. At a segment's end a guard calls a hook here, which goes on with
// the next segment, and on a new stack of the browser's if that has JSPI. Without JSPI the
// browser's one stack overflows in the end, and the run gets no verdict.

import { Stop } from "../running.js";

/** Some hundreds of levels of recursion, which fit in any browser's stack. */
const SEGMENT_BYTES = 128 << 10;
/** A loop at a segment's very end would switch on every call, so each switch moves that end a little. */
const SLACK_STEP_BYTES = 4 << 10;
const MOST_SLACK_BYTES = 32 << 10;
/** What C code with no guard, such as the parser, may use beyond a segment before Python stops it. */
const RESERVE_BYTES = 160 << 10;

/** The recursive functions, with their signatures as Emscripten writes them. */
const GUARDED = {
  _PyEval_EvalFrameDefault: "iiii",
  PyObject_RichCompare: "iiii",
  PyObject_Repr: "ii",
  PyObject_Hash: "ii",
};

/** @type {{promising?: <F>(f: F) => F, Suspending: new (f: Function) => Function}} */
const jspi = /** @type {any} */ (WebAssembly);

/**
 * Makes a function of the module start on a new stack, and return a promise. Without JSPI it stays as it is.
 * @template F
 * @param {F} exported
 */
export const onNewStack = (exported) => jspi.promising?.(exported) ?? exported;

export class Stack {
  #exports;
  #limit = 0;
  /** The block of the heap that holds all segments but the first, or 0 until one is needed. */
  #block = 0;
  /** By how much the end of the current segment has been moved. */
  #slack = 0;
  #grew;
  /** The bytes of the heap that are set aside for the block, most of which are never touched. */
  reserved = 0;
  /** The most of the block that has been in use. */
  peak = 0;

  /**
   * @param {any} emscripten
   * @param {any} exports
   * @param {() => void} grew is called when the peak has risen
   */
  constructor(emscripten, exports, grew) {
    this.#exports = exports;
    this.#grew = grew;
    for (const [name, signature] of Object.entries(GUARDED)) {
      exports[`guard_hook_${name}`].value = emscripten.addFunction(this.#hookFor(exports[name]), signature);
    }
  }

  /** Leaves Python its own stack, with no segments. */
  reset() {
    this.#exports.guard_limit.value = this.#block = this.#slack = this.reserved = this.peak = 0;
  }

  /** @param {number} limit in bytes */
  begin(limit) {
    this.#limit = limit;
    this.#endSegmentAt(this.#exports.__stack_pointer.value - SEGMENT_BYTES);
  }

  /** @param {(...args: number[]) => number} guarded */
  #hookFor(guarded) {
    const call = onNewStack(guarded);
    /** @param {number[]} args */
    const withoutJSPI = (...args) => {
      const leave = this.#enterSegment();
      return leave(call(...args));
    };
    /** @param {number[]} args */
    const withJSPI = async (...args) => {
      await null; // until the caller is suspended, so that JavaScript's own stack does not grow
      const leave = this.#enterSegment();
      return leave(await call(...args));
    };
    return jspi.promising ? new jspi.Suspending(withJSPI) : withoutJSPI;
  }

  /** @returns {(result: number) => number} goes back to the segment before, and passes the result on */
  #enterSegment() {
    const { __stack_pointer: pointer, guard_limit: end } = this.#exports;
    const [oldPointer, oldEnd] = [pointer.value >>> 0, end.value >>> 0];
    this.#block ||= this.#reserveBlock();
    const top = this.#block + this.reserved;
    const start = oldPointer > this.#block ? oldPointer : top;
    if (top - start > this.#limit) throw new Stop({ ending: "stack" });
    if (top - start > this.peak) {
      this.peak = top - start;
      this.#grew();
    }
    pointer.value = start;
    this.#endSegmentAt(start - SEGMENT_BYTES);
    const slack = this.#slack;
    this.#slack = 0;
    return (result) => {
      const step = slack < MOST_SLACK_BYTES ? SLACK_STEP_BYTES : 0;
      this.#slack = slack + step;
      pointer.value = oldPointer;
      this.#endSegmentAt(oldEnd - step);
      return result;
    };
  }

  #reserveBlock() {
    this.reserved = this.#limit + 2 * (SEGMENT_BYTES + MOST_SLACK_BYTES + RESERVE_BYTES);
    const block = this.#exports.memalign(16, this.reserved) >>> 0;
    if (!block) throw new Error("the browser has no memory for a deep stack");
    return block;
  }

  /** @param {number} address */
  #endSegmentAt(address) {
    const { guard_limit: end, PyThreadState_Get, PyUnstable_ThreadState_SetStackProtection } = this.#exports;
    end.value = address;
    const size = RESERVE_BYTES + SEGMENT_BYTES + MOST_SLACK_BYTES;
    PyUnstable_ThreadState_SetStackProtection(PyThreadState_Get(), address - RESERVE_BYTES, size);
  }
}

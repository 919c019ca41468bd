// Chains stacks for a program with the guards of wasm/internal/judge/deepstack. With JSPI, each call
// through WebAssembly.promising gets a stack of its own. Without it the one stack may overflow.

import { Stop } from "./running.js";

/** The calls that one stack takes. A stack has about 1 MB, and a call up to 256 bytes. */
const CALLS = 2400;
/**
 * A loop that calls just at a stack's edge would switch every time. So each switch moves the edge a little, up to a limit.
 */
const SLACK = 32;
const MOST_SLACK = 800;
/** What a call takes of a judge's stack, beside its arrays: at least, and at most. */
const FRAME_BYTES = { least: 32, most: 80 };

/**
 * Deeper than any solution needs, in shares of the limit: from here on the time limit starts again at each step.
 * Making stacks is slow, and an endless recursion must fill the limit before it runs out of time.
 */
const VERY_DEEP = { first: 3 / 16, step: 1 / 16 };

const { Suspending, promising } = /** @type {any} */ (WebAssembly);

export class Stacks {
  /** The slack that each stack in use has had. */
  #slack = [0];
  #deepest = 0;
  /** @type {any} */
  #exports;
  /** @type {Function[]} By index in the table. */
  #entries = [];
  #limit;
  #restartClock;
  restarts = 0;

  /**
   * @param {number} limit In bytes.
   * @param {() => void} restartClock
   */
  constructor(limit, restartClock) {
    this.#limit = limit;
    this.#restartClock = restartClock;
  }

  /** @param {WebAssembly.Module} module */
  imports(module) {
    /** @type {(index: number, ...args: unknown[]) => unknown} */
    const deeper = (index, ...args) => this.#callInNewStack(index, args);
    const names = WebAssembly.Module.imports(module).filter((entry) => entry.module === "deepstack");
    return Object.fromEntries(names.map(({ name }) => [name, Suspending ? new Suspending(deeper) : deeper]));
  }

  /** @param {WebAssembly.Instance} instance */
  async start(instance) {
    this.#exports = instance.exports;
    const { _start: main, __ringside_budget: budget } = this.#exports;
    budget.value = promising ? CALLS : 2 ** 31 - 1;
    try {
      await (promising?.(main) ?? main)();
    } catch (error) {
      if (!(error instanceof WebAssembly.RuntimeError) || this.#linearBytes() < this.#limit) throw error;
      throw new Stop({ ending: "stack", stack: error.stack });
    }
  }

  /** The most bytes that the calls would have taken on a judge. */
  peak() {
    return { least: this.#deepest * FRAME_BYTES.least, most: this.#deepest * FRAME_BYTES.most };
  }

  /** Arrays and variables whose address is taken are on a stack in the module's memory, which grows down to 0. */
  #linearBytes() {
    const { __stack_high: top, __stack_pointer: pointer } = this.#exports;
    return (top.value - pointer.value) >>> 0;
  }

  /**
   * @param {number} index
   * @param {unknown[]} args
   */
  #callInNewStack(index, args) {
    const { __ringside_budget: budget, __indirect_function_table: table } = this.#exports;
    const [left, depth] = [budget.value, this.#slack.length * CALLS];
    this.#deepest = Math.max(this.#deepest, depth);
    const share = (depth * FRAME_BYTES.least + this.#linearBytes()) / this.#limit;
    if (share > 1) throw new Stop({ ending: "stack", stack: new Error().stack });
    if (share > VERY_DEEP.first + this.restarts * VERY_DEEP.step) {
      this.restarts++;
      this.#restartClock();
    }
    this.#entries[index] ??= promising(table.get(index));
    this.#slack.push(0);
    budget.value = CALLS;
    // Waiting first leaves the caller's stack, so that the new ones do not nest in the browser's own.
    return Promise.resolve()
      .then(() => this.#entries[index](...args))
      .then((result) => {
        this.#slack.pop();
        const slack = Math.min(SLACK, MOST_SLACK - this.#slack[this.#slack.length - 1]);
        this.#slack[this.#slack.length - 1] += slack;
        budget.value = left + slack;
        return result;
      });
  }
}

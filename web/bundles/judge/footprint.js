// Estimates the memory that a judge would charge: the pages that a program has written and still holds.
//
// A module's size says little, since it includes the stack and every array that is never used. A page
// counts if it holds anything but zeros, or if sysroot/src/runtime.c said that memset filled it.

const PAGE = 4096;
const GOLDEN = (Math.sqrt(5) - 1) / 2;

export class Footprint {
  #filled = new Uint8Array(2 ** 32 / PAGE);
  #peak = 0;
  #memory;
  #stackEnd;
  #limit;

  /**
   * @param {WebAssembly.Memory} memory
   * @param {number} stackEnd The stack lies below this address, and all else above.
   * @param {number} limit
   */
  constructor(memory, stackEnd, limit) {
    this.#memory = memory;
    this.#stackEnd = stackEnd;
    this.#limit = limit;
  }

  /**
   * @param {number} start
   * @param {number} size
   */
  fill(start, size) {
    this.#filled.fill(1, start / PAGE, (start + size) / PAGE);
  }

  /**
   * Forgets a large block, as a system that unmaps it would.
   * @param {number} start
   * @param {number} size
   */
  release(start, size) {
    this.peak();
    this.#filled.fill(0, start / PAGE, (start + size) / PAGE);
    new Uint8Array(this.#memory.buffer).fill(0, start, start + size);
  }

  /** The most bytes seen so far. It looks closely only where the limit is near. */
  peak() {
    const rough = this.#estimate(128);
    this.#peak = Math.max(this.#peak, rough > this.#limit / 2 ? this.#estimate(4096) : rough);
    return this.#peak;
  }

  /** @param {number} samples */
  #estimate(samples) {
    const stack = this.#sample(0, this.#stackEnd, samples / 4);
    return stack + this.#sample(this.#stackEnd, this.#memory.buffer.byteLength, samples);
  }

  /**
   * Steps by the golden ratio, so that no array's rows fall in step with the samples.
   * @param {number} start
   * @param {number} end
   * @param {number} samples
   */
  #sample(start, end, samples) {
    const words = new Int32Array(this.#memory.buffer);
    let used = 0;
    for (let i = 1; i <= samples; i++) {
      const page = Math.floor((start + ((i * GOLDEN) % 1) * (end - start)) / PAGE);
      let any = this.#filled[page];
      for (let at = (page * PAGE) / 4, last = at + PAGE / 4; at < last && !any; at++) any = words[at];
      if (any) used++;
    }
    return ((end - start) * used) / samples;
  }
}

// Estimates the memory that a judge would charge: the pages that a program has written and still holds.
//
// A module's size says little, since it includes the stack and every array that is never used. A page
// counts if it holds anything but zeros, or if sysroot/src/runtime.c said that memset filled it.
//
// With 64-bit pointers, a page that holds any address could take twice as much, and so could small blocks.

const PAGE = 4096;
/** What a block of the heap may take more on a 64-bit system, whose least has 32 bytes. */
const BLOCK_BYTES = 16;
const GOLDEN = (Math.sqrt(5) - 1) / 2;

export class Footprint {
  #filled = new Uint8Array(2 ** 32 / PAGE);
  #peak = { here: 0, wide: 0 };
  #blocks = 0;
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

  /** @param {number} count Of the heap's blocks that are in use. */
  countBlocks(count) {
    this.#blocks = count;
  }

  /** The most bytes seen so far, here and with 64-bit pointers. It looks closely only where the limit is near. */
  peak() {
    let now = this.#estimate(128);
    if (now.wide > this.#limit / 2) now = this.#estimate(4096);
    this.#peak = { here: Math.max(this.#peak.here, now.here), wide: Math.max(this.#peak.wide, now.wide) };
    return this.#peak;
  }

  /** @param {number} samples */
  #estimate(samples) {
    const stack = this.#sample(0, this.#stackEnd, samples / 4);
    const rest = this.#sample(this.#stackEnd, this.#memory.buffer.byteLength, samples);
    const here = stack.used + rest.used;
    return { here, wide: here + Math.min(here, stack.linked + rest.linked + this.#blocks * BLOCK_BYTES) };
  }

  /**
   * Steps by the golden ratio, so that no array's rows fall in step with the samples.
   * @param {number} start
   * @param {number} end
   * @param {number} samples
   * @returns {{used: number, linked: number}} The bytes in pages that are used, and in those that hold an address.
   */
  #sample(start, end, samples) {
    const words = new Uint32Array(this.#memory.buffer);
    const [lowest, highest] = [this.#stackEnd / 2, this.#memory.buffer.byteLength];
    let [used, linked] = [0, 0];
    for (let i = 1; i <= samples; i++) {
      const page = Math.floor((start + ((i * GOLDEN) % 1) * (end - start)) / PAGE);
      let [any, isLinked] = [this.#filled[page], false];
      for (let at = (page * PAGE) / 4, last = at + PAGE / 4; at < last && !isLinked; at++) {
        const word = words[at];
        any |= word;
        isLinked = word >= lowest && word < highest && word % 4 === 0;
      }
      if (any) used++;
      if (isLinked) linked++;
    }
    return { used: ((end - start) * used) / samples, linked: ((end - start) * linked) / samples };
  }
}

// Fetches the site's packed files: gzip streams under names that never change their content.

import { keep, recall } from "./store.js";

const STALL_MS = 60_000;

export class Download {
  /** What has arrived. It outlasts a cut, and the next attempt asks for the rest. */
  #chunks = /** @type {Uint8Array<ArrayBuffer>[]} */ ([]);
  /** @type {RequestCache} */
  #cache = "default";
  received = 0;
  /** @type {Blob | undefined} */
  content;

  /**
   * @param {string} url
   * @param {number} size
   */
  constructor(url, size) {
    this.url = url;
    this.size = size;
  }

  /** Takes the file from an earlier visit, if it is there and whole. */
  async recall() {
    const packed = this.content ? undefined : await recall(this.url);
    if (packed) await this.#unpack(packed).catch(() => {});
  }

  /**
   * @param {AbortSignal} stopped
   * @param {() => void} progressed
   */
  async fetch(stopped, progressed) {
    if (this.content) return;
    if (this.received < this.size) await this.#receive(stopped, progressed);
    const packed = new Blob(this.#chunks);
    this.#chunks = [];
    try {
      await this.#unpack(packed);
    } catch (damage) {
      this.received = 0;
      this.#cache = "reload"; // or the browser would hand back the same bytes
      throw damage;
    }
    await keep(this.url, packed);
  }

  /**
   * @param {AbortSignal} stopped
   * @param {() => void} progressed
   */
  async #receive(stopped, progressed) {
    const connection = new AbortController();
    const hangUp = () => connection.abort();
    stopped.throwIfAborted();
    stopped.addEventListener("abort", hangUp);
    let stall = setTimeout(hangUp, STALL_MS);
    try {
      const headers = new Headers(this.received ? { Range: `bytes=${this.received}-` } : {});
      const response = await fetch(this.url, { headers, cache: this.#cache, signal: connection.signal });
      if (response.status !== 206) [this.#chunks, this.received] = [[], 0];
      if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
      const reader = response.body.getReader();
      for (let part = await reader.read(); !part.done; part = await reader.read()) {
        this.#chunks.push(part.value);
        this.received += part.value.length;
        progressed();
        clearTimeout(stall);
        stall = setTimeout(hangUp, STALL_MS);
      }
    } finally {
      clearTimeout(stall);
    }
  }

  /**
   * The stream's own checksum finds a damaged file, or a login page in its place.
   * @param {Blob} packed
   */
  async #unpack(packed) {
    this.content = await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
    this.received = this.size;
  }
}

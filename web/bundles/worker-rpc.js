// Requests from the lab's worker to the workers that it starts, one at a time.

import { watch } from "./watchdog.js";

/**
 * @typedef {{started: true} | {value: unknown} | {error: string}} Reply
 * @typedef {Record<string, (request: any, started: () => void) => unknown>} Handlers
 */

/**
 * Answers requests by name. A handler calls started when its time limit should begin.
 * @param {Handlers} handlers
 */
export function serve(handlers) {
  // Bound now, since a confined worker loses the global.
  const post = /** @type {(reply: Reply) => void} */ (postMessage.bind(globalThis));
  globalThis.onmessage = async ({ data: { name, request } }) => {
    try {
      post({ value: await handlers[name](request, () => post({ started: true })) });
    } catch (error) {
      post({ error: String(error) });
    }
  };
}

/** A worker that starts when it is needed, and again after it was ended. */
export class Child {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {((reason: Error) => void) | undefined} */
  #abandon;
  #url;
  #setUp;

  /**
   * @param {BlobPart} script
   * @param {(ask: (name: string, request: unknown) => Promise<any>) => Promise<void>} setUp
   */
  constructor(script, setUp) {
    this.#url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    this.#setUp = setUp;
  }

  /**
   * @param {string} name
   * @param {unknown} request
   * @param {number} milliseconds
   * @returns {Promise<any>} null if the time ran out, which ends the worker
   */
  async ask(name, request, milliseconds) {
    try {
      if (!this.#worker) {
        this.#worker = new Worker(this.#url, { type: "module" });
        await this.#setUp((name, request) => this.#send(name, request, Number.POSITIVE_INFINITY));
      }
      return await this.#send(name, request, milliseconds);
    } catch (error) {
      this.end();
      throw error;
    }
  }

  /** Ends the worker at once, and fails the request under way. */
  end() {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#abandon?.(new Error("the worker was ended"));
  }

  /**
   * @param {string} name
   * @param {unknown} request
   * @param {number} milliseconds
   */
  #send(name, request, milliseconds) {
    const worker = this.#worker;
    let stopWatching = () => {};
    return new Promise((resolve, reject) => {
      if (!worker) throw new Error("the worker was ended");
      this.#abandon = reject;
      const expired = () => {
        resolve(null);
        this.end();
      };
      worker.onerror = (event) => {
        event.preventDefault();
        reject(new Error(event.message ?? "a worker did not start"));
      };
      worker.onmessageerror = () => reject(new Error("a worker's reply was lost"));
      worker.onmessage = (/** @type {MessageEvent<Reply>} */ { data }) => {
        if ("started" in data) stopWatching = watch(milliseconds, expired);
        else if ("error" in data) reject(new Error(data.error));
        else resolve(data.value);
      };
      worker.postMessage({ name, request });
    }).finally(() => stopWatching());
  }
}

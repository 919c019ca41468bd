// The answering end of a worker that is written in JavaScript. wasm/internal/rpc defines
// the messages, and wasm/internal/codec what Go's values look like here.

/**
 * @typedef {{kind: "call" | "cancel", id: number, method: string, value: unknown}} Message
 * @typedef {Record<string, (request: any, progress: (value: object) => void) => unknown>} Handlers
 */

/**
 * Answers calls by their method. Handlers compute without pausing, so they cannot hear of a
 * cancellation: the caller ends the worker instead.
 * @param {Handlers} handlers
 */
export function serve(handlers) {
  // Bound now, since a confined worker loses the global.
  const post = /** @type {(message: object) => void} */ (postMessage.bind(globalThis));
  globalThis.onmessage = async (
    /** @type {MessageEvent<Message>} */ { data: { kind, id, method, value } },
  ) => {
    if (kind !== "call") return;
    try {
      const reply = await handlers[method](value, (progress) =>
        post({ kind: "progress", id, value: progress }),
      );
      post({ kind: "reply", id, value: reply });
    } catch (error) {
      post({ kind: "error", id, value: String(error) });
    }
  };
  post({ kind: "ready" });
}

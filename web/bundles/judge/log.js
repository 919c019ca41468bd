/** Collects a recorder's log. The recorder keeps to its limit, but a program could write here too. */
export class Log {
  /** @type {Uint8Array[]} */
  #pieces = [];
  #size = 0;
  #limit;

  /** @param {import("./running.js").Recording | undefined} recording */
  constructor(recording) {
    this.#limit = recording?.bytes ?? 0;
  }

  /** @param {Uint8Array} bytes */
  write(bytes) {
    const piece = bytes.slice(0, this.#limit - this.#size);
    if (piece.length > 0) this.#pieces.push(piece);
    this.#size += piece.length;
  }

  bytes() {
    const whole = new Uint8Array(this.#size);
    let at = 0;
    for (const piece of this.#pieces) {
      whole.set(piece, at);
      at += piece.length;
    }
    return whole;
  }
}

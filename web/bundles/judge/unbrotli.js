// Clang and its sysroot are a fifth smaller with Brotli than with gzip, but few browsers offer a page their decoder.

import { BrotliStreamResultCode, DecompressStream, initSync } from "brotli-dec-wasm/web";
import * as decoder from "brotli-dec-wasm/web/bg.wasm";

/** The decoder's memory never shrinks, so it is given little at a time. */
const INPUT_BYTES = 1 << 18;
const OUTPUT_BYTES = 1 << 21;

/** @param {Blob} packed */
export async function unbrotli(packed) {
  // The bundler gives the file's bytes, where its types describe an instance.
  initSync({ module: Reflect.get(decoder, "default") });
  const [input, stream] = [new Uint8Array(await packed.arrayBuffer()), new DecompressStream()];
  /** @type {Blob[]} */
  const parts = [];
  for (let at = 0, code = 0; code !== BrotliStreamResultCode.ResultSuccess; ) {
    if (at === input.length && code === BrotliStreamResultCode.NeedsMoreInput)
      throw new Error("the Brotli stream is cut short");
    const result = stream.decompress(input.subarray(at, at + INPUT_BYTES), OUTPUT_BYTES);
    parts.push(new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (result.buf)]));
    [at, code] = [at + result.input_offset, result.code];
    result.free();
  }
  stream.free();
  return new Blob(parts);
}

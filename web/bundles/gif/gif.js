// A worker that encodes an animated GIF. wasm/internal/browser/gif.go calls it.

import { GIFEncoder, nearestColorIndex, quantize } from "gifenc/dist/gifenc.esm.js";
import { serve } from "../worker-rpc.js";

// A picture is flat colours with smoothed edges. The commonest colours stay exact, where
// quantizing would shift them from frame to frame; the last index shows the frame before.
const EXACT_COLOURS = 96;
const UNCHANGED = 255;
const KEEP_FRAME = 1;

const encoder = GIFEncoder();
/** @type {Uint32Array | undefined} */
let previous;

/** @param {number} pixel */
const channels = (pixel) => [...new Uint8Array(Uint32Array.of(pixel).buffer, 0, 3)];

/**
 * @param {Map<number, number>} counts Of pixels, by colour.
 * @returns {number[][]}
 */
function paletteOf(counts) {
  const colours = [...counts].sort((a, b) => b[1] - a[1]).map(([colour]) => colour);
  if (colours.length <= UNCHANGED) return colours.map(channels);
  const rest = new Uint8Array(Uint32Array.from(colours.slice(EXACT_COLOURS)).buffer);
  return [...colours.slice(0, EXACT_COLOURS).map(channels), ...quantize(rest, UNCHANGED - EXACT_COLOURS)];
}

/** @param {{image: ImageData, delay: number}} frame The delay is in milliseconds. */
function addFrame({ image: { data, width, height }, delay }) {
  const pixels = new Uint32Array(data.buffer);
  /** @type {Map<number, number>} */
  const counts = new Map();
  pixels.forEach((pixel, i) => {
    if (pixel !== previous?.[i]) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  });
  const palette = paletteOf(counts);
  const indexOf = new Map(
    [...counts.keys()].map((pixel) => [pixel, nearestColorIndex(palette, channels(pixel))]),
  );
  const indices = new Uint8Array(pixels.length).fill(UNCHANGED);
  pixels.forEach((pixel, i) => {
    if (pixel !== previous?.[i]) indices[i] = indexOf.get(pixel) ?? 0;
  });
  while (palette.length <= UNCHANGED) palette.push([0, 0, 0]);
  const transparent = previous !== undefined;
  encoder.writeFrame(indices, width, height, {
    palette,
    delay,
    transparent,
    transparentIndex: UNCHANGED,
    dispose: KEEP_FRAME,
  });
  previous = pixels;
}

serve({
  addFrame,
  finish() {
    encoder.finish();
    return encoder.bytes();
  },
});

// Compresses standard input with Brotli. web/internal/bundles runs this, and judge/unbrotli.js undoes it.

import { pipeline } from "node:stream/promises";
import { constants, createBrotliCompress } from "node:zlib";

// A better quality takes minutes.
const params = { [constants.BROTLI_PARAM_QUALITY]: 6, [constants.BROTLI_PARAM_LGWIN]: 24 };
await pipeline(process.stdin, createBrotliCompress({ params, chunkSize: 1 << 20 }), process.stdout);

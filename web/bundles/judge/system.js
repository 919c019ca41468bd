// The WASI shim, with files that grow in constant time a byte and within a budget.

import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { BothEnds, Stop } from "./running.js";

/** Bytes by which the files of the command under way may still grow. */
let budget = 0;

/**
 * @param {File} file
 * @param {number} size
 */
function resize(file, size) {
  const old = file.data;
  budget -= Math.max(size - old.length, 0);
  if (budget < 0) throw new Stop({ ending: "output" });
  if (size > old.buffer.byteLength - old.byteOffset) {
    file.data = new Uint8Array(Math.max(size, 2 * old.length)).subarray(0, size);
    file.data.set(old);
  } else {
    file.data = new Uint8Array(old.buffer, old.byteOffset, size).fill(0, old.length);
  }
  return 0;
}

// The shim's own methods copy the whole file on each write, and it makes these objects itself.
const { fd_write: write, fd_pwrite: writeAt } = OpenFile.prototype;
/**
 * @param {OpenFile} open
 * @param {bigint} offset
 * @param {number | bigint} length
 */
const reserve = ({ file }, offset, length) =>
  file.readonly ? 0 : resize(file, Math.max(file.data.length, Number(offset) + Number(length)));
/** @param {Uint8Array} data */
OpenFile.prototype.fd_write = function (data) {
  reserve(this, this.file_pos, data.length);
  return write.call(this, data);
};
/** @type {(this: OpenFile, data: Uint8Array, offset: bigint) => any} */
OpenFile.prototype.fd_pwrite = function (data, offset) {
  reserve(this, offset, data.length);
  return writeAt.call(this, data, offset);
};
/** @type {(this: OpenFile, offset: bigint, length: bigint) => number} */
OpenFile.prototype.fd_allocate = function (offset, length) {
  return reserve(this, offset, length);
};
/** @param {bigint} size */
OpenFile.prototype.fd_filestat_set_size = function (size) {
  return resize(this.file, Number(size));
};

/**
 * Wraps bytes without copying them.
 * @param {Uint8Array} bytes
 * @param {{readonly?: boolean}} [options]
 */
export const fileOf = (bytes, options) => Object.assign(new File([], options), { data: bytes });

/**
 * @param {string[]} args
 * @param {Uint8Array} input
 * @param {Map<string, import("@bjorn3/browser_wasi_shim").Inode>} root
 * @param {number} outputLimit
 */
export function makeSystem(args, input, root, outputLimit) {
  budget = outputLimit;
  const output = new File([]);
  const errors = new BothEnds();
  const descriptors = [
    new OpenFile(fileOf(input, { readonly: true })),
    new OpenFile(output),
    new ConsoleStdout((bytes) => errors.write(bytes)),
    new PreopenDirectory("/", root),
  ];
  const wasi = new WASI(args, [], descriptors, { debug: false });
  return {
    imports: { wasi_snapshot_preview1: wasi.wasiImport },
    start: (/** @type {WebAssembly.Instance} */ instance) => wasi.start(/** @type {any} */ (instance)),
    streams: () => ({ output: output.data.slice(), errors: errors.bytes() }),
  };
}

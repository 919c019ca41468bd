// The WASI shim, with files that grow in constant time a byte and within a budget.

import { Directory, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { BothEnds, Stop, sendEarly } from "./running.js";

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

/** A file that is only written to, under any name and descriptor, such as standard output. */
class Stream extends File {
  /** @param {(bytes: Uint8Array) => void} take */
  constructor(take) {
    super([]);
    this.take = take;
  }

  /** @param {Uint8Array} bytes */
  append(bytes) {
    this.take(bytes);
    return { ret: 0, nwritten: bytes.length };
  }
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
  if (this.file instanceof Stream) return this.file.append(data);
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

// The shim copies what it reads twice, and each compile reads a precompiled header of many megabytes.
/** @type {(this: OpenFile, size: number, offset: bigint) => any} */
OpenFile.prototype.fd_pread = function (size, offset) {
  return { ret: 0, data: this.file.data.subarray(Number(offset), Number(offset) + size) };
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
 * @param {(progress: object) => void} [progress] Gets the starts of the two streams.
 */
export function makeSystem(args, input, root, outputLimit, progress = () => {}) {
  budget = outputLimit;
  const [output, errors] = [new File([]), new BothEnds()];
  const [sendOutput, sendErrors] = [sendEarly("output", progress), sendEarly("errors", progress)];
  const devices = {
    stdin: fileOf(input, { readonly: true }),
    stdout: new Stream((bytes) => {
      resize(output, output.data.length + bytes.length);
      output.data.set(bytes, output.data.length - bytes.length);
      sendOutput(bytes);
    }),
    stderr: new Stream((bytes) => {
      errors.write(bytes);
      sendErrors(bytes);
    }),
    null: new Stream(() => {}),
  };
  root.set("dev", new Directory(Object.entries(devices)));
  const standard = [devices.stdin, devices.stdout, devices.stderr].map((file) => new OpenFile(file));
  const wasi = new WASI(args, [], [...standard, new PreopenDirectory("/", root)], { debug: false });
  wasi.wasiImport.proc_exit = (/** @type {number} */ status) => {
    throw new Stop({ ending: "exit", status: status & 255 });
  };
  return {
    imports: { wasi_snapshot_preview1: wasi.wasiImport },
    /** Comes before the instance starts. @param {WebAssembly.Instance} instance */
    attach: (instance) => Object.assign(wasi, { inst: instance }),
    /** Gives 0 if a descriptor writes to standard output, 1 if to the file of that name, or else -1. */
    streamOf: (/** @type {number} */ descriptor, /** @type {string} */ name) =>
      [devices.stdout, root.get(name)].indexOf(/** @type {OpenFile} */ (wasi.fds[descriptor])?.file ?? null),
    streams: () => ({ output: output.data.slice(), errors: errors.bytes() }),
  };
}

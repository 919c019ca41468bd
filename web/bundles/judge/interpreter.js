// The worker that runs Python. Each test starts from a copy of the interpreter's whole
// memory and from new files, so nothing that one test did reaches the next.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lock from "pyodide/pyodide-lock.json";
import { serve } from "../worker-rpc.js";
import { confine } from "./confine.js";
import driver from "./driver.py";
import { Stop, timed } from "./running.js";
import { Scratch } from "./scratch.js";

/** @typedef {{low: Uint8Array, high: Uint8Array, stackPointer: number}} Image the memory around the stack */

/** Emscripten's module, for which Pyodide has no types. @type {any} */
let python;
/** @type {Scratch} */
let scratch;
/** @type {Image} */
let pristine;
/** @type {{source: string, image: Image} | undefined} */
let prepared;
let heapCeiling = Number.POSITIVE_INFINITY;

/** @returns {Image} */
function takeImage() {
  return {
    low: python.HEAPU8.slice(0, python._emscripten_stack_get_end()),
    high: python.HEAPU8.slice(python._emscripten_stack_get_base(), python._sbrk(0)),
    stackPointer: python.stackSave(),
  };
}

/** @param {Image} image */
function restore({ low, high, stackPointer }) {
  python.HEAPU8.set(low);
  python.HEAPU8.set(high, python._emscripten_stack_get_base());
  python.stackRestore(stackPointer);
}

/**
 * Goes past Pyodide's wrappers, which would give up on the interpreter after a trap.
 * @param {string} statement
 * @returns {number}
 */
const execute = (statement) => python._PyRun_SimpleString(python.stringToNewUTF8(statement));

/**
 * @param {WebAssembly.Module} module
 * @param {any} imports
 */
async function instantiate(module, imports) {
  const resize = imports.env.emscripten_resize_heap;
  imports.env.emscripten_resize_heap = (/** @type {number} */ size) => {
    if (size >>> 0 > heapCeiling) throw new Stop({ ending: "memory" });
    return resize(size);
  };
  imports.wasi_snapshot_preview1.proc_exit = imports.env.exit = (/** @type {number} */ status) => {
    throw new Stop({ ending: "exit", status });
  };
  return { module, instance: await WebAssembly.instantiate(module, imports) };
}

class Inert {
  register() {}
  unregister() {}
}

serve({
  /**
   * @param {{module: WebAssembly.Module, stdlib: Blob, snapshot?: Blob}} request
   * @returns {Promise<Blob | undefined>} a snapshot, from which the next worker starts sooner
   */
  async setUp({ module, stdlib, snapshot }) {
    // Pyodide takes its two files only by URL. Finalizers would run on memory that has been put back.
    Object.assign(globalThis, { fetch: async () => new Response(stdlib), FinalizationRegistry: Inert });
    WebAssembly.instantiateStreaming = (_, imports) => instantiate(module, imports);
    const pyodide = /** @type {any} */ (
      await loadPyodide({
        indexURL: "file:///",
        lockFileContents: /** @type {any} */ ({ info: lock.info, packages: {} }),
        createPyodideModule,
        jsglobals: {},
        env: { HOME: "/tmp", PYTHONINSPECT: "" },
        ...(snapshot ? { _loadSnapshot: snapshot.arrayBuffer() } : { _makeSnapshot: true }),
      })
    );
    python = pyodide._module;
    if (!snapshot) {
      python.FS.writeFile("/tmp/_ringside.py", driver);
      if (execute("import sys; sys.path.append('/tmp'); import _ringside; sys.path.pop()") !== 0) {
        throw new Error("the driver did not load");
      }
    }
    const made = snapshot ? undefined : new Blob([pyodide.makeMemorySnapshot()]);
    scratch = new Scratch(python.FS);
    pristine = takeImage();
    confine();
    return made;
  },

  /** @param {import("./running.js").Request} request */
  run(request, progress) {
    const {
      artifact: { python: program },
      input = new Uint8Array(),
      inputName,
      memory: memoryLimit,
      output: outputLimit,
    } = request;
    heapCeiling = pristine.low.length + pristine.high.length + 1.25 * memoryLimit;
    if (!prepared || prepared.source !== program) {
      restore(pristine);
      scratch.reset({ "main.py": program }, input, outputLimit);
      execute("_ringside.prepare()");
      prepared = { source: program, image: takeImage() };
    }
    restore(prepared.image);
    scratch.reset({ "main.py": program, [inputName]: input }, input, outputLimit);
    progress({ started: true });
    const ending = timed(() => execute("_ringside.run()"));
    return { ...ending, ...scratch.results(), memory: python._sbrk(0) - python._emscripten_stack_get_base() };
  },
});

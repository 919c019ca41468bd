// The worker that runs Python. Each test starts from a copy of the interpreter's whole
// memory and from new files, so nothing that one test did reaches the next.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lock from "pyodide/pyodide-lock.json";
import { serve } from "../worker-rpc.js";
import { confine } from "./confine.js";
import { Log } from "./log.js";
import driver from "./python/driver.py";
import events from "./python/events.py";
import { Machine } from "./python/machine.js";
import { FlushTimer } from "./python/prints.js";
import { RECORDER_FILES, recorderArguments } from "./python/record/record.js";
import { Scratch } from "./python/scratch.js";
import setorder from "./python/setorder.py";
import standins from "./python/standins.py";
import { Stop, timed } from "./running.js";

/** @typedef {import("./python/machine.js").Image} Image */

/** The Python package that runs a program, and a statement's way to its main module. */
const PACKAGE = { __init__: "", driver, events, setorder, standins };
const DRIVER = "__import__('_ringside').driver";

/** @type {any} */
let exports;
/** @type {Machine} */
let machine;
/** @type {Scratch} */
let scratch;
/** @type {FlushTimer} */
let flushTimer;
/** @type {Image} */
let pristine;
/** @type {Awaited<ReturnType<typeof compile>> | undefined} The last source. */
let compiled;

/**
 * @param {WebAssembly.Module} module
 * @param {any} imports
 */
async function instantiate(module, imports) {
  imports.wasi_snapshot_preview1.proc_exit = imports.env.exit = (/** @type {number} */ status) => {
    throw new Stop({ ending: "exit", status: status & 255 });
  };
  const instance = await WebAssembly.instantiate(module, imports);
  exports = instance.exports;
  return { module, instance };
}

class Inert {
  register() {}
  unregister() {}
}

/** @param {any} emscripten */
function importDriver(emscripten) {
  emscripten.FS.mkdir("/tmp/_ringside");
  for (const [name, code] of Object.entries(PACKAGE))
    emscripten.FS.writeFile(`/tmp/_ringside/${name}.py`, code);
  const statement = "import sys; sys.path.append('/tmp'); import _ringside.driver; sys.path.pop()";
  if (exports.PyRun_SimpleString(emscripten.stringToNewUTF8(statement)) !== 0)
    throw new Error("the driver did not load");
}

/** @param {string} call of one of its functions */
async function callDriver(call) {
  const ending = await timed(() => machine.execute(`${DRIVER}.${call}`));
  // With JSPI, the browser's stack overflows only in C code that has no guard.
  if (ending.ending === "trap" && "promising" in WebAssembly) ending.difference = "pythonStack";
  return ending;
}

/** @param {string} source */
async function compile(source) {
  machine.restore(pristine);
  scratch.reset({ "main.py": source }, new Uint8Array(), Number.POSITIVE_INFINITY, () => {});
  const ending = await callDriver("prepare()");
  if (ending.status) throw new Error("the driver failed");
  return { source, ending, image: machine.takeImage() };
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
    const emscripten = pyodide._module;
    if (!snapshot) importDriver(emscripten);
    const made = snapshot ? undefined : new Blob([pyodide.makeMemorySnapshot()]);
    scratch = new Scratch(emscripten.FS);
    machine = new Machine(emscripten, exports);
    flushTimer = new FlushTimer(emscripten, exports);
    pristine = machine.takeImage();
    confine();
    return made;
  },

  /** @param {import("./running.js").Request} request */
  async run(request, progress) {
    const { artifact, input = new Uint8Array(), inputName, recording } = request;
    if (compiled?.source !== artifact.python) compiled = await compile(artifact.python);
    if (compiled.ending.ending === "trap") return compiled.ending; // it is nested too deeply for the browser's stack
    machine.restore(compiled.image);
    const files = { "main.py": artifact.python, [inputName]: input, ...(recording && RECORDER_FILES) };
    scratch.reset(files, input, request.output, progress);
    scratch.log = new Log(recording);
    machine.limit(request);
    flushTimer.begin(request.time, () => scratch.sendPrints());
    scratch.sendPrints(); // the first writes go out at once, in case the program hangs where no signal reaches it
    progress({ started: true });
    const settings = recording ? recorderArguments(recording) : `reversed_sets=${-request.order}`;
    const ending = await callDriver(`run(${settings})`);
    const line = ending.ending === "exit" ? machine.lineOverLimit : machine.line();
    return { ...ending, ...scratch.results(), ...machine.usage(), line };
  },
});

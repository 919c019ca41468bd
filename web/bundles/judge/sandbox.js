// The worker that runs a compiled program: a new instance and new files for every test.

import { File } from "@bjorn3/browser_wasi_shim";
import { serve } from "../worker-rpc.js";
import { confine } from "./confine.js";
import { Footprint } from "./footprint.js";
import { MAX_FILES, Stop, timed } from "./running.js";
import { fileOf, makeSystem } from "./system.js";

/** A heap may be this many times the limit, as long as most of it stays unused. */
const RESERVE_FACTOR = 4;
const CHECK_EVERY_BYTES = 16 << 20;

// The user's frame can lie below many of the library's.
Object.assign(Error, { stackTraceLimit: 64 });

/**
 * A source can declare imports of its own. They lead nowhere.
 * @param {WebAssembly.Module} module
 * @param {WebAssembly.Imports} imports
 */
function withTraps(module, imports) {
  for (const { module: space, name } of WebAssembly.Module.imports(module)) {
    imports[space] ??= {};
    imports[space][name] ??= () => {
      throw new Error(`there is no function ${name}`);
    };
  }
  return imports;
}

serve({
  setUp: confine,

  /** @param {import("./running.js").Request} request */
  async run(request, progress) {
    const { input = new Uint8Array(), inputName, memory: memoryLimit, output: outputLimit } = request;
    const inputFile = fileOf(input.slice());
    const given = inputFile.data;
    /** @type {Map<string, import("@bjorn3/browser_wasi_shim").Inode>} */
    const root = new Map([[inputName, inputFile]]);
    const system = makeSystem(["main"], input, root, outputLimit);

    let heap = 0;
    let checkedAt = 0;
    // These are the imports of sysroot/src/runtime.c. Its addresses arrive as signed numbers.
    /** @type {Record<string, (a: number, b: number) => void>} */
    const ringside = {
      fill: (start, size) => footprint.fill(start >>> 0, size >>> 0),
      release: (start, size) => footprint.release(start >>> 0, size >>> 0),
      grow(bytes) {
        heap += bytes >>> 0;
        if (heap < checkedAt + CHECK_EVERY_BYTES) return;
        checkedAt = heap;
        if (heap > RESERVE_FACTOR * memoryLimit || footprint.peak() > memoryLimit) {
          throw new Stop({ ending: "memory" });
        }
      },
    };
    const module = /** @type {WebAssembly.Module} */ (request.artifact.module);
    const instance = await WebAssembly.instantiate(
      module,
      withTraps(module, { ...system.imports, ringside }),
    );
    const { memory, __stack_high: stackEnd } = /** @type {any} */ (instance.exports);
    const footprint = new Footprint(memory, stackEnd.value, memoryLimit);

    progress({ started: true });
    const ending = timed(() => system.start(instance));
    const files = [...root].flatMap(([name, file]) =>
      file instanceof File && file.data !== given ? [[name, file.data]] : [],
    );
    return { ...ending, ...system.streams(), files: files.slice(0, MAX_FILES), memory: footprint.peak() };
  },
});

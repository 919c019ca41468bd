// The worker that runs a compiled program: a new instance and new files for every test.

import { File } from "@bjorn3/browser_wasi_shim";
import { serve } from "../worker-rpc.js";
import { confine } from "./confine.js";
import { Stacks } from "./deepstack.js";
import { Footprint } from "./footprint.js";
import { Recorder } from "./recorder.js";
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

/**
 * @param {WebAssembly.Memory} memory
 * @param {number} address
 */
function stringAt(memory, address) {
  const bytes = new Uint8Array(memory.buffer, address >>> 0).slice(0, 64);
  return new TextDecoder().decode(bytes).split("\0")[0];
}

serve({
  setUp: confine,

  /** @param {import("./running.js").Request} request */
  async run(request, progress) {
    const { input = new Uint8Array(), inputName, memory: memoryLimit, recording } = request;
    const inputFile = fileOf(input.slice());
    const given = inputFile.data;
    /** @type {Map<string, import("@bjorn3/browser_wasi_shim").Inode>} */
    const root = new Map([[inputName, inputFile]]);
    const system = makeSystem(["main"], input, root, request.output, progress);
    const recorder = recording && new Recorder(recording, (fd) => system.streamOf(fd, recording.outputName));
    const stacks = new Stacks(request.stack, () => progress({ started: true }));

    let heap = 0;
    let checkedAt = 0;
    /** @type {Partial<import("./running.js").Ending>} */
    let noticed = {};
    // These are the imports of sysroot/src/runtime.c. Its addresses arrive as signed numbers.
    /** @type {Record<string, (a: number, b: number, c: number) => unknown>} */
    const ringside = {
      unbuffered: () => Number(request.unbuffered),
      hashOrder: () => request.order,
      fill: (start, size) => footprint.fill(start >>> 0, size >>> 0),
      release: (start, size) => footprint.release(start >>> 0, size >>> 0),
      grow(bytes, blocks) {
        heap += bytes >>> 0;
        footprint.countBlocks(blocks);
        if (heap < checkedAt + CHECK_EVERY_BYTES) return;
        checkedAt = heap;
        if (footprint.peak().here > memoryLimit) throw new Stop({ ending: "memory" });
        if (heap > RESERVE_FACTOR * memoryLimit) {
          throw new Stop({ ending: "unsupported", difference: "largeHeap", stack: new Error().stack });
        }
      },
      differ(difference, detail, stops) {
        const { stack } = new Error();
        noticed = { difference: stringAt(memory, difference), detail: stringAt(memory, detail), stack };
        if (stops) throw new Stop({ ending: "unsupported" });
      },
    };
    const module = /** @type {WebAssembly.Module} */ (request.artifact.module);
    const imports = {
      ...system.imports,
      ringside,
      deepstack: stacks.imports(module),
      recorder: { ...recorder?.imports },
    };
    const instance = await WebAssembly.instantiate(module, withTraps(module, imports));
    const { memory, __stack_high: stackEnd } = /** @type {any} */ (instance.exports);
    const footprint = new Footprint(memory, stackEnd.value, memoryLimit);
    system.attach(instance);
    recorder?.attach(instance);

    progress({ started: true });
    const ending = await timed(() => stacks.start(instance).then(() => 0));
    const files = [...root].flatMap(([name, file]) =>
      file instanceof File && file.data !== given ? [[name, file.data]] : [],
    );
    const [data, calls] = [footprint.peak(), stacks.peak()];
    return {
      ...noticed,
      ...ending,
      ...system.streams(),
      log: recorder?.finish(),
      restarted: stacks.restarts > 0,
      files: files.slice(0, MAX_FILES),
      memory: Math.round(data.here + calls.least),
      wideMemory: Math.round(data.wide + calls.most),
    };
  },
});

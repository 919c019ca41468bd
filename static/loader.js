// Loads the page's WebAssembly module, and runs that or the tools module in each Web Worker. All
// behaviour is Go. The build puts the toolchain's wasm_exec.js in front of this.
(() => {
  /**
   * @typedef {object} GoRuntime
   * @property {WebAssembly.Imports} importObject
   * @property {(instance: WebAssembly.Instance) => Promise<void>} run
   *
   * @typedef {object} Globals
   * @property {new () => GoRuntime} Go
   * @property {(module?: WebAssembly.Module) => Worker} startRingsideWorker The page's own module by default.
   * @property {() => void} showFirstScreen From first.js.
   * @property {(start: () => Promise<void>) => void} guardRingside From guard.js, which reports any failure.
   */
  const globals = /** @type {Globals} */ (/** @type {unknown} */ (globalThis));

  /**
   * Settles only when the Go program ends, which it never means to.
   * @param {WebAssembly.Module} module
   */
  async function run(module) {
    const go = new globals.Go();
    await go.run(await WebAssembly.instantiate(module, go.importObject));
    throw new Error("the program has exited");
  }

  /** @param {string} url */
  async function fetchOrFail(url) {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url.split("/").pop()}: HTTP ${response.status}`);
    return response;
  }

  /**
   * The module's bytes: from the site, or from inside the one-file page.
   * @param {HTMLScriptElement} script
   * @returns {Promise<BodyInit | null>}
   */
  async function moduleBody(script) {
    const path = script.dataset.module;
    if (path) return (await fetchOrFail(path)).body;
    const binary = atob(document.getElementById("module")?.textContent ?? "");
    const gzipped = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    return new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  }

  /** @param {HTMLScriptElement} script */
  async function compile(script) {
    // Setting the type here lets the module stream from a host that gets it wrong.
    const headers = { "Content-Type": "application/wasm" };
    return WebAssembly.compileStreaming(new Response(await moduleBody(script), { headers }));
  }

  /** @param {HTMLScriptElement} script */
  async function startPage(script) {
    globals.showFirstScreen();
    const [module, source] = await Promise.all([
      compile(script),
      script.src ? fetchOrFail(script.src).then((response) => response.text()) : script.text,
    ]);
    // Workers start from memory, so a restart needs no network and cannot meet a newer build.
    const workerURL = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    globals.startRingsideWorker = (wanted = module) => {
      const worker = new Worker(workerURL);
      worker.postMessage(wanted);
      return worker;
    };
    await run(module);
  }

  if (typeof document === "undefined") {
    self.onmessage = (event) =>
      run(event.data).catch((error) => postMessage({ kind: "crash", value: String(error) }));
  } else {
    globals.guardRingside(() => startPage(/** @type {HTMLScriptElement} */ (document.currentScript)));
  }
})();

// Loads the WebAssembly module, on the page and again in each Web Worker. All
// behaviour is Go. The build puts the toolchain's wasm_exec.js in front of this.
(() => {
  /**
   * @typedef {object} GoRuntime
   * @property {WebAssembly.Imports} importObject
   * @property {(instance: WebAssembly.Instance) => Promise<void>} run
   *
   * @typedef {object} Globals
   * @property {new () => GoRuntime} Go
   * @property {(name: "module" | "tutor") => Worker} startRingsideWorker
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
   * A module's bytes: from the site, or from inside the one-file page.
   * @param {HTMLScriptElement} script
   * @param {string} name
   * @returns {Promise<BodyInit | null>}
   */
  async function moduleBody(script, name) {
    const path = script.dataset[name];
    if (path) return (await fetchOrFail(path)).body;
    const binary = atob(document.getElementById(name)?.textContent ?? "");
    const gzipped = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    return new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  }

  /** @type {Map<string, Promise<WebAssembly.Module>>} */
  const modules = new Map();

  /**
   * Fetches a module once, unless that fails.
   * @param {HTMLScriptElement} script
   * @param {string} name
   */
  function compiled(script, name) {
    // Setting the type here lets the module stream from a host that gets it wrong.
    const headers = { "Content-Type": "application/wasm" };
    const module =
      modules.get(name) ??
      moduleBody(script, name).then((body) => WebAssembly.compileStreaming(new Response(body, { headers })));
    modules.set(name, module);
    module.catch(() => modules.delete(name));
    return module;
  }

  /** @param {HTMLScriptElement} script */
  async function startPage(script) {
    globals.showFirstScreen();
    const [module, source] = await Promise.all([
      compiled(script, "module"),
      script.src ? fetchOrFail(script.src).then((response) => response.text()) : script.text,
    ]);
    // Workers start from memory, so a restart needs no network and cannot meet a newer build.
    const workerURL = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    globals.startRingsideWorker = (name) => {
      const worker = new Worker(workerURL);
      if (name === "module") {
        worker.postMessage(module); // at once, so that it starts while the page does
      } else {
        compiled(script, name).then(
          (fetched) => worker.postMessage(fetched),
          () => worker.dispatchEvent(new Event("error")),
        );
      }
      return worker;
    };
    await run(module);
  }

  if (typeof document === "undefined") {
    self.onmessage = (event) => run(event.data).catch(() => postMessage("crashed"));
  } else {
    globals.guardRingside(() => startPage(/** @type {HTMLScriptElement} */ (document.currentScript)));
  }
})();

// Loads the WebAssembly module, on the page and again in each Web Worker. All
// behaviour is Go. The build puts the toolchain's wasm_exec.js in front of this.
(() => {
  /**
   * @typedef {object} GoRuntime
   * @property {WebAssembly.Imports} importObject
   * @property {(instance: WebAssembly.Instance) => Promise<void>} run
   * @typedef {{Go: new () => GoRuntime, startRingsideWorker: () => Worker}} Globals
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
    if (script.dataset.module) return (await fetchOrFail(script.dataset.module)).body;
    const binary = atob(document.getElementById("module")?.textContent ?? "");
    const gzipped = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    return new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  }

  /** @param {HTMLScriptElement} script */
  async function startPage(script) {
    // Setting the type here lets the module stream from a host that gets it wrong.
    const headers = { "Content-Type": "application/wasm" };
    const [module, source] = await Promise.all([
      moduleBody(script).then((body) => WebAssembly.compileStreaming(new Response(body, { headers }))),
      script.src ? fetchOrFail(script.src).then((response) => response.text()) : script.text,
    ]);
    // Workers start from memory, so a restart needs no network and cannot meet a newer build.
    const workerURL = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    globals.startRingsideWorker = () => {
      const worker = new Worker(workerURL);
      worker.postMessage(module);
      return worker;
    };
    await run(module);
  }

  /**
   * The one message that cannot come from Go's catalogues.
   * @type {Record<string, string>}
   */
  const failures = {
    en: "Ringside could not run. Reload the page; it needs a current browser with WebAssembly.",
    ro: "Ringside nu a putut rula. Reîncarcă pagina; este nevoie de un browser recent, cu WebAssembly.",
    fi: "Ringside ei käynnistynyt. Lataa sivu uudelleen; se vaatii nykyaikaisen selaimen, jossa on WebAssembly.",
  };

  /** @param {unknown} error */
  function showFailure(error) {
    const status = /** @type {HTMLElement} */ (document.getElementById("status"));
    const language = navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => code in failures);
    status.textContent = `${failures[language ?? "en"]} (${error instanceof Error ? error.message : error})`;
    status.dataset.state = "error";
  }

  if (typeof document === "undefined") {
    self.onmessage = (event) => run(event.data).catch(() => postMessage("crashed"));
  } else {
    startPage(/** @type {HTMLScriptElement} */ (document.currentScript)).catch(showFailure);
  }
})();

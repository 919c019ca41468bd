// Shows one of the screens that wasm/internal/firstscreen drew, until the module takes over.
(() => {
  /**
   * @typedef {[selector: string, name: string, value: string | number | boolean | null]} Mutation
   * @typedef {{fragment: string, practice: boolean, language: string, waiting: number[], sample: number[][]}} Address
   *
   * @typedef {object} Screens
   * @property {Record<string, Record<string, string>>} words
   * @property {Mutation[]} mutations
   * @property {string} base
   * @property {{width: number, height: number}[]} sizes
   * @property {Address[]} addresses
   *
   * @typedef {(changed: (box: HTMLTextAreaElement | null, isShown: boolean) => void) => () => () => void} Keeper
   */

  /** The controls that early.js stands in for. */
  const WORKING = "#language, #theme, #input, #my-output, [type=file]";
  /** Milliseconds that the page stays hidden for the store to answer, so that it appears in one piece. */
  const STORE_WAIT = 400;

  const all = (/** @type {string} */ selector) =>
    /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector));
  const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

  /** @type {(element: HTMLElement, mutation: Mutation) => void} */
  function write(element, [, name, value]) {
    if (name[0] === ".") Reflect.set(element, name.slice(1), value);
    else if (name[0] === ":") element.style.setProperty(name.slice(1), String(value));
    else if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }

  /**
   * Enabling covers them all, since Firefox restores this attribute after a reload. Go then disables its own.
   * @param {boolean} isDisabled
   */
  function disableControls(isDisabled) {
    for (const control of all(`#app :is(button, input, select, summary):not(${WORKING})`))
      control.toggleAttribute(control.matches("summary") ? "inert" : "disabled", isDisabled);
  }

  /**
   * Looks into the store of works, and never creates it.
   * @returns {Promise<boolean>}
   */
  const findStoredWork = () =>
    new Promise((found, fail) => {
      const request = indexedDB.open("ringside", 1);
      request.onupgradeneeded = () => request.transaction?.abort();
      request.onerror = (event) => fail(event.preventDefault());
      request.onsuccess = () => {
        const count = request.result.transaction("draft").objectStore("draft").count();
        count.onsuccess = () => found(count.result > 0);
        request.result.close();
      };
    }).catch(() => false);

  /** @param {Screens["sizes"]} sizes */
  function nearestSize(sizes) {
    const { clientWidth, clientHeight } = byId("view");
    const misfits = sizes.map(({ width, height }) => Math.hypot(width - clientWidth, height - clientHeight));
    return misfits.indexOf(Math.min(...misfits));
  }

  /** @param {Screens} screens */
  function show({ words, mutations, base, sizes, addresses }) {
    const [root, app, status] = [document.documentElement, byId("app"), byId("status")];
    const here = location.href.split(/[?#]/)[0].replaceAll("&", "&amp;");
    for (const mutation of mutations)
      if (typeof mutation[2] === "string") mutation[2] = mutation[2].split(base).join(here);
    const listening = new AbortController();
    /** @type {Set<Element | null>} The boxes that the user has changed; null stands for the program's. */
    const given = new Set();
    /** @type {number[]} */
    let shown = [];
    let [mayHaveDraft, showsSample, holdsUnseen, replay] = [true, false, false, () => {}];

    /** @param {number[]} screen */
    function copyIn(screen) {
      for (const element of all("[data-text]"))
        element.textContent = words[root.lang][element.dataset.text ?? ""];
      for (const element of all("[data-label]"))
        element.setAttribute("aria-label", words[root.lang][element.dataset.label ?? ""]);
      for (const mutation of screen.map((index) => mutations[index])) {
        const element = all(mutation[0])[0];
        const isUsers = given.has(element) && mutation[1][0] === ".";
        if (!isUsers && !element.matches('#status[data-state="error"]')) write(element, mutation);
      }
      disableControls(true);
      shown = screen;
    }

    function update() {
      if (listening.signal.aborted) return;
      const practice = /[?&]practice(=|&|$)/.test(location.search);
      const fitting = addresses.filter((a) => a.language === root.lang && a.practice === practice);
      const named = fitting.find(({ fragment }) => fragment === location.hash.toLowerCase());
      const mayBeAny = !named && (location.hash !== "" || mayHaveDraft);
      const { waiting, sample } = named ?? fitting[0];
      showsSample = !mayBeAny && !mayHaveDraft && !given.has(byId("input"));
      const screen = showsSample ? sample[nearestSize(sizes)] : waiting;
      if (screen !== shown) copyIn(screen);
      app.dataset.first = mayBeAny ? "any" : "known";
      if (holdsUnseen && status.dataset.state === "loading" && status.firstChild)
        status.firstChild.textContent = words[root.lang][status.dataset.kept ?? ""];
    }

    const stopKeeping = /** @type {Keeper} */ (Reflect.get(globalThis, "keepEarlyWork"))((box, isShown) => {
      given.add(box);
      holdsUnseen ||= !isShown;
      if (box && !isShown) box.value = "";
      box?.closest(".text-box")?.toggleAttribute("data-early", true);
      update();
    });

    for (const [id, attribute] of [
      ["language", "lang"],
      ["theme", "data-theme"],
    ]) {
      const select = /** @type {HTMLSelectElement} */ (byId(id));
      select.value = root.getAttribute(attribute) ?? select.value;
      select.addEventListener("change", () => choose(id, attribute, select.value), listening);
    }
    /** @type {(setting: string, attribute: string, value: string) => void} */
    function choose(setting, attribute, value) {
      root.setAttribute(attribute, value);
      update();
      try {
        localStorage.setItem(`ringside.${setting}`, value);
      } catch (_blocked) {}
    }

    const reveal = () => app.removeAttribute("data-loading");
    for (const box of all(WORKING)) box.removeAttribute("disabled");
    for (const kind of ["resize", "hashchange"]) addEventListener(kind, update, listening);
    update();
    setTimeout(reveal, STORE_WAIT);
    findStoredWork().then((found) => {
      mayHaveDraft = found;
      update();
      reveal();
    });

    // wasm/internal/browser/first.go calls these.
    return {
      showsSample: () => showsSample,
      hasWork: () => given.size > 0,
      leave() {
        listening.abort();
        replay = stopKeeping();
        disableControls(false);
        app.removeAttribute("data-first");
        for (const box of all("[data-early]")) box.removeAttribute("data-early");
      },
      replay: () => replay(),
    };
  }

  function showFirstScreen() {
    const screens = document.getElementById("first-screens")?.textContent;
    if (screens) Object.assign(globalThis, { ringsideFirstScreen: show(JSON.parse(screens)) });
  }

  Object.assign(globalThis, { showFirstScreen });
})();

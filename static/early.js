// Keeps what the user gives the page before the module runs, as events to send again
// once it does. Go then decides about them as about any others.
(() => {
  /** Longer texts stay out of the textareas, which they could freeze. */
  const LONGEST = 8000;

  /** @param {(box: HTMLTextAreaElement | null, isShown: boolean) => void} changed Is called for each change, with its box. */
  function keepEarlyWork(changed) {
    const listening = new AbortController();
    /** @type {Map<EventTarget, () => void>} The latest event of each field, and every transfer, in order. */
    const kept = new Map();

    /** @type {<K extends keyof WindowEventMap>(kind: K, handle: (event: WindowEventMap[K]) => void) => void} */
    const on = (kind, handle) => addEventListener(kind, handle, { signal: listening.signal });

    /** @type {(source: EventTarget, replay: () => void) => void} */
    function keep(source, replay) {
      kept.delete(source);
      kept.set(source, replay);
    }

    /** @type {(target: EventTarget, kind: string, fields?: object) => boolean} */
    const send = (target, kind, fields) =>
      target.dispatchEvent(Object.assign(new Event(kind, { bubbles: true, cancelable: true }), fields));

    /** @type {(event: Event) => Element} */
    const targetOf = ({ target }) => (target instanceof Element ? target : document.body);

    /** @type {(event: Event) => Element} */
    const cardOf = (event) => targetOf(event).closest("[data-takes]") ?? document.body;

    /** @type {(card: Element) => HTMLTextAreaElement | null} */
    const boxOf = (card) => card.querySelector(".editor textarea");

    /** @param {HTMLTextAreaElement} box */
    function keepText(box) {
      const { value } = box;
      keep(box, () => {
        box.value = value;
        send(box, "input");
      });
      changed(box, true);
    }

    /**
     * A real transfer is emptied once its event is over.
     * @type {(event: Event, text: string, items?: DataTransferItem[]) => void}
     */
    function keepTransfer(event, text, items = []) {
      event.preventDefault();
      const [card, box] = [cardOf(event), boxOf(cardOf(event))];
      if (box && items.length === 0 && text.length <= LONGEST) {
        box.value = text;
        return keepText(box);
      }
      const found = items.map((item) => ({ file: item.getAsFile(), entry: item.webkitGetAsEntry() }));
      const clipboardData = {
        types: found.length > 0 ? ["Files"] : [],
        files: found.flatMap(({ file }) => file ?? []),
        items: found.map(({ file, entry }) => ({ getAsFile: () => file, webkitGetAsEntry: () => entry })),
        getData: () => text,
      };
      keep(new EventTarget(), () => send(card, "paste", { clipboardData }));
      changed(box, false);
    }

    /** @type {(event: Event, transfer: DataTransfer | null) => void} */
    function receive(event, transfer) {
      const text = transfer?.getData("text/plain") ?? "";
      // Office programs put a picture of a text beside it.
      const files = [...(transfer?.items ?? [])].filter(
        ({ kind, type }) => kind === "file" && !(text && type.startsWith("image/")),
      );
      const target = targetOf(event);
      if (files.length > 0) keepTransfer(event, "", files);
      else if (text === "" || (event.type === "drop" && !target.closest(".text-box"))) return;
      else if (text.length > LONGEST || !(target instanceof HTMLTextAreaElement)) keepTransfer(event, text);
      // Until Go can tell a piece from a whole text, only one word of an input is taken for a piece.
      else if (target.id !== "input" || /\W/.test(text.trim())) keepTransfer(event, text);
    }

    on("paste", (event) => receive(event, event.clipboardData));
    on("drop", (event) => receive(event, event.dataTransfer));
    on("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
    on(
      "beforeinput",
      (event) => event.data && event.data.length > LONGEST && keepTransfer(event, event.data),
    );
    on("input", ({ target }) => target instanceof HTMLTextAreaElement && keepText(target));
    on("change", (event) => {
      const field = event.target;
      if (field instanceof HTMLSelectElement) {
        const { value } = field;
        keep(field, () => send(Object.assign(field, { value }), "change"));
      } else if (field instanceof HTMLInputElement && field.files?.length) {
        keep(field, () => send(field, "change")); // the files stay in the picker
        changed(boxOf(cardOf(event)), false);
      }
    });
    on("hashchange", () => keep(window, () => send(window, "hashchange")));

    /** Stops listening. The function that it returns sends the events. */
    return () => {
      listening.abort();
      const box = document.activeElement;
      if (box instanceof HTMLTextAreaElement) {
        const { selectionStart, selectionEnd, scrollTop } = box;
        keep(listening.signal, () => {
          box.setSelectionRange(selectionStart, selectionEnd);
          box.scrollTop = scrollTop;
        });
      }
      return () => {
        for (const replay of kept.values()) replay();
      };
    };
  }

  Object.assign(globalThis, { keepEarlyWork });
})();

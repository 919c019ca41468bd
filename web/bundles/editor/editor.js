// Adapts CodeMirror for wasm/internal/editor.

import { isolateHistory } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { python } from "@codemirror/lang-python";
import { bracketMatching } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { closeSearchPanel, openSearchPanel, searchPanelOpen } from "@codemirror/search";
import { Annotation, Compartment, EditorState } from "@codemirror/state";
import { EditorView, highlightActiveLine, highlightSpecialChars, lineNumbers } from "@codemirror/view";
import { debugging, setDebugLines, startsOf } from "./debugging.js";
import { keys } from "./keys.js";
import { theme } from "./theme.js";

/** @typedef {{line: number, column: number, warning: boolean, message: string}} Mark */

/** Marks a change as the page's own, and not the user's. */
const fromPage = Annotation.define();

/**
 * @param {HTMLElement} host
 * @param {(source: string, selected: number) => void} changed
 */
function mount(host, changed) {
  const settings = new Compartment();
  let language = ".cpp";
  /** @type {(line: number) => void} */
  let clickedLineNumber = () => {};
  /** @type {Record<string, string>} */
  let phrases = {};
  const currentSettings = () => [
    language === ".py" ? python() : cpp(),
    // The tab index tells checkers that the scrolling area can be reached.
    EditorView.contentAttributes.of({ "aria-label": phrases["Source code"] ?? "", tabindex: "0" }),
    EditorState.phrases.of(phrases),
  ];
  const stateOf = (/** @type {string} */ doc) =>
    EditorState.create({
      doc,
      extensions: [
        settings.of(currentSettings()),
        lintGutter(),
        lineNumbers({
          domEventHandlers: {
            click({ state }, { from }) {
              clickedLineNumber(state.doc.lineAt(from).number);
              return true;
            },
          },
        }),
        debugging,
        keys,
        bracketMatching(),
        highlightActiveLine(),
        highlightSpecialChars(),
        theme,
        // A dropped file is the page's to open, since its name gives the language.
        EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
        EditorView.updateListener.of(({ transactions, state }) => {
          const edit = transactions.find((t) => t.docChanged && !t.annotation(fromPage));
          if (!edit) return;
          const { from, to } = edit.startState.selection.main;
          const overwrites = ["input.type", "input.paste", "delete"].some((kind) => edit.isUserEvent(kind));
          changed(state.doc.toString(), overwrites ? to - from : 0);
        }),
      ],
    });

  // In a shadow root CodeMirror adopts its style sheets, which the page's policy allows.
  const root = host.attachShadow({ mode: "open" });
  const view = new EditorView({ state: stateOf(""), parent: root, root });
  const reconfigure = () => view.dispatch({ effects: settings.reconfigure(currentSettings()) });

  /**
   * Returns the word from a place on, or the whole line without its indentation.
   * @param {number} number
   * @param {number} column
   */
  function rangeAt(number, column) {
    const line = view.state.doc.line(Math.min(Math.max(number, 1), view.state.doc.lines));
    if (column < 1) return { from: line.to - line.text.trimStart().length, to: line.to };
    const from = Math.min(line.from + column - 1, line.to);
    return { from, to: Math.max(view.state.wordAt(from)?.to ?? 0, Math.min(from + 1, line.to)) };
  }

  return {
    focus: () => view.focus(),
    open: (/** @type {string} */ source) => view.setState(stateOf(source)),

    /** @param {string} source */
    setText(source) {
      const insert = view.state.toText(source);
      if (insert.eq(view.state.doc)) return;
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert },
        annotations: [fromPage.of(true), isolateHistory.of("full")],
      });
    },

    /** @param {string} extension */
    setLanguage(extension) {
      if (language === extension) return;
      language = extension;
      reconfigure();
    },

    /** @param {Record<string, string>} translated */
    setPhrases(translated) {
      phrases = translated;
      reconfigure();
      // An open panel keeps the texts that it was made with.
      if (!searchPanelOpen(view.state)) return;
      const focused = /** @type {HTMLElement | null} */ (document.activeElement);
      closeSearchPanel(view);
      openSearchPanel(view);
      focused?.focus();
    },

    caretLine: () => view.state.doc.lineAt(view.state.selection.main.head).number,

    /** @param {(line: number) => void} handle */
    onLineNumberClick(handle) {
      clickedLineNumber = handle;
    },

    /** @param {{current: number, breakpoints: number[]}} lines */
    setDebugLines: (lines) => view.dispatch({ effects: setDebugLines.of(lines) }),

    /** @param {number} line */
    scrollTo(line) {
      const effects = startsOf(view.state, [line]).map((at) =>
        EditorView.scrollIntoView(at, { yMargin: 80 }),
      );
      view.dispatch({ effects });
    },

    /** @param {Mark[]} marks */
    setMarks(marks) {
      const diagnostics = marks.map(({ line, column, warning, message }) => ({
        ...rangeAt(line, column),
        severity: /** @type {"warning" | "error"} */ (warning ? "warning" : "error"),
        message,
      }));
      view.dispatch(setDiagnostics(view.state, diagnostics));
    },

    /**
     * @param {number} line
     * @param {number} column
     */
    goTo(line, column) {
      const anchor = rangeAt(line, column).from;
      view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
      view.focus();
    },
  };
}

Object.assign(globalThis, { mountRingsideEditor: mount });

// Adapts CodeMirror for wasm/internal/editor.

import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Annotation, Compartment, EditorState } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { theme } from "./theme.js";

/** @typedef {{line: number, column: number, warning: boolean, message: string}} Mark */

/** Sets the page's own changes apart from the user's. */
const fromPage = Annotation.define();

/**
 * @param {HTMLElement} host
 * @param {(source: string, selected: number) => void} changed
 */
function mount(host, changed) {
  const settings = new Compartment();
  let language = ".cpp";
  let label = "";
  const currentSettings = () => [
    language === ".py" ? python() : cpp(),
    // The tab index tells checkers that the scrolling area can be reached.
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
  ];
  const stateOf = (/** @type {string} */ doc) =>
    EditorState.create({
      doc,
      extensions: [
        settings.of(currentSettings()),
        lintGutter(),
        lineNumbers(),
        history(),
        indentUnit.of("    "),
        indentOnInput(),
        bracketMatching(),
        highlightActiveLine(),
        highlightSpecialChars(),
        // After Escape, CodeMirror lets the next Tab leave.
        keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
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
   * From the word at a place, or the whole line without its indentation.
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

    /** @param {string} words */
    setLabel(words) {
      if (label === words) return;
      label = words;
      reconfigure();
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

// What the keys do: indenting, brackets, comments, completing words, find and replace.

import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
  completeAnyWord,
  completionStatus,
  ifNotIn,
  selectedCompletion,
  setSelectedCompletion,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { indentOnInput, indentUnit } from "@codemirror/language";
import { openSearchPanel, search, searchKeymap } from "@codemirror/search";
import { keymap } from "@codemirror/view";

const NOT_CODE = ["Comment", "LineComment", "BlockComment", "String", "CharLiteral", "Number"];

/**
 * Offers the source's own words, from the second letter on: most names of one letter are complete.
 * @type {import("@codemirror/autocomplete").CompletionSource}
 */
const wordsInSource = (context) =>
  context.explicit || context.matchBefore(/\w\w$/) ? completeAnyWord(context) : null;

/**
 * No word is selected when the list opens, so that Enter still ends the line. Tab takes the first.
 * @type {import("@codemirror/view").Command}
 */
function completeWord(view) {
  if (completionStatus(view.state) !== "active") return false;
  if (!selectedCompletion(view.state)) view.dispatch({ effects: setSelectedCompletion(0) });
  return acceptCompletion(view);
}

/** @type {import("@codemirror/view").Command} */
function openReplace(view) {
  const { from, to } = view.state.selection.main;
  openSearchPanel(view);
  if (from < to) /** @type {HTMLInputElement} */ (view.dom.querySelector("input[name=replace]")).select();
  return true;
}

export const keys = [
  history(),
  indentUnit.of("    "),
  indentOnInput(),
  closeBrackets(),
  autocompletion({
    override: [ifNotIn(NOT_CODE, wordsInSource)],
    selectOnOpen: false,
    filterStrict: true,
    icons: false,
    interactionDelay: 0,
  }),
  search({ top: true }),
  keymap.of([
    ...closeBracketsKeymap,
    // The others need several selections, which the editor does not have.
    ...searchKeymap.filter(({ key }) => key !== "Mod-d" && key !== "Mod-Shift-l"),
    { key: "Ctrl-h", mac: "Mod-Alt-f", run: openReplace, scope: "editor search-panel" },
    ...defaultKeymap,
    ...historyKeymap,
    // After Escape, CodeMirror lets the next Tab leave.
    { key: "Tab", run: completeWord },
    indentWithTab,
  ]),
];

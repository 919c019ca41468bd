// The editor's look, in the variables of static/css/10-theme.css, which reach into its shadow root.

import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const frame = EditorView.theme({
  "&": { height: "100%", color: "var(--ink)", backgroundColor: "var(--sunken)", borderRadius: "inherit" },
  "&.cm-focused": { outline: "2px solid var(--accent)" },
  ".cm-scroller": {
    fontFamily: "var(--mono)",
    fontSize: "var(--code-size, 13px)",
    lineHeight: "1.5",
    borderRadius: "inherit",
  },
  // iOS zooms in on smaller text.
  "@media (pointer: coarse)": {
    ".cm-scroller": { fontSize: "max(16px, var(--code-size, 13px))" },
    ".cm-panel input.cm-textfield": { fontSize: "16px" },
  },
  ".cm-content": { caretColor: "var(--ink)" },
  ".cm-gutters": { color: "var(--muted)", backgroundColor: "var(--sunken)", borderColor: "var(--line)" },
  ".cm-gutter-lint": { width: "14px" },
  ".cm-gutter-lint .cm-gutterElement": { padding: "0.35em 0 0 3px" },
  ".cm-lint-marker": { width: "11px", height: "11px" },
  ".cm-lineNumbers .cm-gutterElement": { padding: "0 4px 0 2px" },
  ".cm-activeLine": { backgroundColor: "transparent" },
  "&.cm-focused .cm-activeLine": { backgroundColor: "var(--card)" },
  "&.cm-focused .cm-matchingBracket": { backgroundColor: "var(--accent-soft)" },
  "&.cm-focused .cm-nonmatchingBracket": { backgroundColor: "var(--bad-soft)" },
  ".cm-specialChar": { color: "var(--bad)" },
  ".cm-lintRange-error": { backgroundColor: "var(--bad-soft)" },
  ".cm-lintRange-warning": { backgroundColor: "var(--warn-soft)" },
  ".cm-tooltip": { color: "var(--ink)", backgroundColor: "var(--card)", border: "1px solid var(--line)" },
  ".cm-diagnostic": { maxWidth: "60ch" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": {
    fontFamily: "var(--mono)",
    fontSize: "var(--code-size, 13px)",
  },
  ".cm-tooltip-autocomplete ul li[aria-selected]": {
    color: "var(--reversed)",
    backgroundColor: "var(--accent)",
  },
  ".cm-searchMatch": { backgroundColor: "var(--warn-soft)", outline: "1px solid var(--warn)" },
  ".cm-searchMatch-selected": { outline: "2px solid var(--accent)" },
});

const control = {
  minHeight: "26px",
  boxSizing: "border-box",
  font: "inherit",
  color: "var(--ink)",
  border: "1px solid var(--edge)",
  borderRadius: "6px",
};

const panels = EditorView.theme({
  ".cm-panels": {
    font: "13px var(--sans)",
    color: "var(--ink)",
    backgroundColor: "var(--card)",
    zIndex: "1",
  },
  ".cm-panels-top": { borderBottom: "1px solid var(--line)" },
  ".cm-panels-bottom": { borderTop: "1px solid var(--line)" },
  ".cm-panel.cm-search": { paddingRight: "32px" },
  ".cm-panel.cm-search label, .cm-panel.cm-dialog label": { display: "inline-block", fontSize: "inherit" },
  ".cm-textfield": { ...control, backgroundColor: "var(--sunken)" },
  ".cm-textfield::placeholder": { color: "var(--muted)" },
  ".cm-button, .cm-button:active": { ...control, background: "var(--shade)", padding: "0 8px" },
  // It would make several selections.
  ".cm-button[name=select]": { display: "none" },
  ".cm-panel.cm-search [name=close], .cm-dialog-close": {
    width: "26px",
    height: "26px",
    fontSize: "18px",
    color: "inherit",
  },
  "input[type=checkbox]": { accentColor: "var(--accent)", verticalAlign: "middle" },
});

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--accent)" },
  { tag: [tags.typeName, tags.className, tags.namespace], color: "var(--b)" },
  { tag: [tags.string, tags.character, tags.escape], color: "var(--good)" },
  { tag: tags.number, color: "var(--a)" },
  { tag: [tags.processingInstruction, tags.meta], color: "var(--c)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
]);

export const theme = [frame, panels, syntaxHighlighting(colours)];

// The editor's look, in the variables of static/css/10-theme.css, which reach into its shadow root.

import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const frame = EditorView.theme({
  "&": { height: "100%", color: "var(--ink)", backgroundColor: "var(--sunken)", borderRadius: "inherit" },
  "&.cm-focused": { outline: "2px solid var(--accent)" },
  ".cm-scroller": {
    fontFamily: "var(--mono)",
    fontSize: "13px",
    lineHeight: "1.55",
    borderRadius: "inherit",
  },
  // iOS zooms in on smaller text.
  "@media (pointer: coarse)": { ".cm-scroller": { fontSize: "16px" } },
  ".cm-content": { caretColor: "var(--ink)" },
  ".cm-gutters": { color: "var(--muted)", backgroundColor: "var(--sunken)", borderColor: "var(--line)" },
  ".cm-activeLine": { backgroundColor: "transparent" },
  "&.cm-focused .cm-activeLine": { backgroundColor: "var(--card)" },
  "&.cm-focused .cm-matchingBracket": { backgroundColor: "var(--accent-soft)" },
  "&.cm-focused .cm-nonmatchingBracket": { backgroundColor: "var(--bad-soft)" },
  ".cm-specialChar": { color: "var(--bad)" },
  ".cm-lintRange-error": { backgroundColor: "var(--bad-soft)" },
  ".cm-lintRange-warning": { backgroundColor: "var(--warn-soft)" },
  ".cm-tooltip": { color: "var(--ink)", backgroundColor: "var(--card)", border: "1px solid var(--line)" },
  ".cm-diagnostic": { maxWidth: "60ch" },
});

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--accent)" },
  { tag: [tags.typeName, tags.className, tags.namespace], color: "var(--b)" },
  { tag: [tags.string, tags.character, tags.escape], color: "var(--good)" },
  { tag: tags.number, color: "var(--a)" },
  { tag: [tags.processingInstruction, tags.meta], color: "var(--c)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
]);

export const theme = [frame, syntaxHighlighting(colours)];

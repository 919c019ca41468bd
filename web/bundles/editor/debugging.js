// Draws the debugger's breakpoints and current line. The page decides where they are.

import { RangeSet, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutterLineClass } from "@codemirror/view";

/** @typedef {{current: number, breakpoints: number[]}} DebugLines Lines count from 1. A current line of 0 is none. */

/** @type {import("@codemirror/state").StateEffectType<DebugLines>} */
export const setDebugLines = StateEffect.define();

const lines = StateField.define({
  /** @returns {DebugLines} */
  create: () => ({ current: 0, breakpoints: [] }),
  update: (value, { effects }) => effects.find((effect) => effect.is(setDebugLines))?.value ?? value,
});

/** @type {(state: import("@codemirror/state").EditorState, numbers: number[]) => number[]} */
export const startsOf = ({ doc }, numbers) =>
  numbers.filter((number) => number >= 1 && number <= doc.lines).map((number) => doc.line(number).from);

const currentLine = Decoration.line({ class: "cm-debugLine" });
const breakpoint = new (class extends GutterMarker {
  elementClass = "cm-breakpoint";
})();

export const debugging = [
  lines,
  EditorView.decorations.compute([lines, "doc"], (state) =>
    Decoration.set(startsOf(state, [state.field(lines).current]).map((start) => currentLine.range(start))),
  ),
  gutterLineClass.compute([lines, "doc"], (state) =>
    RangeSet.of(startsOf(state, state.field(lines).breakpoints).map((start) => breakpoint.range(start))),
  ),
  EditorView.theme({
    ".cm-content .cm-line.cm-debugLine.cm-debugLine": {
      backgroundColor: "var(--warn-soft)",
      boxShadow: "inset 3px 0 var(--warn)",
    },
    ".cm-lineNumbers .cm-gutterElement": { cursor: "pointer" },
    ".cm-lineNumbers .cm-breakpoint": {
      borderRadius: "3px 10px 10px 3px",
      backgroundColor: "var(--bad)",
      color: "var(--reversed)",
    },
  }),
];

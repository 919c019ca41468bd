// Readies the interpreter for a run that is recorded. The recorder's modules are imported only then.

import hooks from "./hooks.py";
import objects from "./objects.py";
import recorder from "./recorder.py";
import rewrite from "./rewrite.py";

/** The files to add for such a run. */
export const RECORDER_FILES = Object.fromEntries(
  Object.entries({ hooks, objects, recorder, rewrite }).map(([name, code]) => [`/tmp/${name}.py`, code]),
);

/**
 * Writes the settings as the last arguments of start in recorder.py.
 * @param {import("../../running.js").Recording} recording
 */
export function recorderArguments({ countsOnly, statements, time, bytes, outputName }) {
  return JSON.stringify([Number(countsOnly), statements, time / 1000, bytes, outputName]);
}

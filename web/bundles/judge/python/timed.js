import { timed } from "../running.js";

/**
 * Is timed for a run that may switch stacks.
 * @param {() => number | Promise<number>} run gives the exit status
 */
export async function timedAsync(run) {
  const ending = await timed(run);
  // With JSPI, the browser's stack overflows only in C code that has no guard.
  if (ending.ending === "trap" && "promising" in WebAssembly) ending.difference = "pythonStack";
  return ending;
}

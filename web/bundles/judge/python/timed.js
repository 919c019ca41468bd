import { timed } from "../running.js";

/**
 * Is timed for a run that may switch stacks, and so ends later.
 * @param {() => number | Promise<number>} run gives the exit status
 */
export async function timedAsync(run) {
  const began = performance.now();
  const [result] = await Promise.allSettled([(async () => run())()]);
  const ending = await timed(() => {
    if (result.status === "rejected") throw result.reason;
    return result.value;
  });
  // With JSPI, the browser's stack overflows only in C code that has no guard.
  if (ending.ending === "trap" && "promising" in WebAssembly) ending.difference = "pythonStack";
  return { ...ending, time: performance.now() - began };
}

// A time limit that stands in for one on CPU time, which no browser tells.

const TICK_MS = 50;
const SAMPLE_MS = 150;
/** Longer than the coarsest step of a browser's clock, and shorter than a scheduler's slice. */
const GAP_MS = 1.5;
const LEAST_SHARE = 0.2;

/**
 * Calls expired once the time has passed, stretched by as much as the machine is busy.
 * Ticks are counted rather than the time read, so a machine that slept costs one tick.
 * @param {number} milliseconds
 * @param {() => void} expired
 * @returns {() => void} cancels it
 */
export function watch(milliseconds, expired) {
  let spent = 0;
  /** @type {number | undefined} */
  let share;
  const clock = setInterval(() => {
    spent += TICK_MS;
    if (spent < milliseconds) return;
    // The verdict waits for the next tick, since a reply may arrive during the sample.
    if (share === undefined) share = Math.max(processorShare(), LEAST_SHARE);
    else if (spent * share >= milliseconds) expired();
  }, TICK_MS);
  return () => clearInterval(clock);
}

/** The part of the time that a busy thread gets to run just now. */
function processorShare() {
  const start = performance.now();
  let now = start;
  let lost = 0;
  while (now < start + SAMPLE_MS) {
    const before = now;
    now = performance.now();
    if (now - before > GAP_MS) lost += now - before;
  }
  return 1 - lost / (now - start);
}

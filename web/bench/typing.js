// The main thread's time for each key in a long source, alone and beside a running Test.

import { head, median, row } from "./report.js";
import { newTab, settle } from "./tab.js";

/** @typedef {import("@playwright/test").Page} Page */

const LINES = 1000;
const TYPED = "total_7 = step_7(total_7) + 1\n".repeat(4);
const KEY_INTERVAL_MS = 60;

/** A right solution of JOI Editor, which is slow enough for its Test to outlast the typing. */
function longSource() {
  const solution = [
    "input()",
    "sum(range(3 * 10**6))",
    'print(input().replace("jj", "JJ").replace("oo", "OO").replace("ii", "II"))',
  ];
  const filler = Array.from({ length: LINES - solution.length }, (_, i) =>
    i % 2 ? `    return (total * ${i} + len("step ${i}")) % 1000000007` : `def step_${i}(total):  # unused`,
  );
  return `${[...filler, "    pass", ...solution].join("\n")}\n`;
}

/**
 * Runs in the page. A key's time runs from its keydown to the first task after all that it caused at once,
 * and to that is added the work of the next frame. The wait for the screen's refresh is left out.
 */
function watchKeys() {
  /** @type {number[]} */
  const times = [];
  /** @type {() => Promise<number>} */
  const nextTask = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      port2.postMessage(null);
    });
  /** @param {Event} event */
  async function timeKey(event) {
    /** @type {Promise<[number, number]>} */
    const frame = new Promise((resolve) =>
      requestAnimationFrame(async () => resolve([performance.now(), await nextTask()])),
    );
    const handled = await nextTask();
    const [frameStart, frameEnd] = await frame;
    times.push(Math.min(handled, frameStart) - event.timeStamp + frameEnd - frameStart);
  }
  addEventListener("keydown", timeKey, true);
  return times;
}

/**
 * @param {Page} page
 * @param {string} title
 * @param {import("@playwright/test").JSHandle<number[]>} watched
 */
async function typeAndReport(page, title, watched) {
  await page.locator("#program-editor .cm-content").focus();
  await page.keyboard.press("ControlOrMeta+End");
  await page.waitForTimeout(300);
  await watched.evaluate((times) => times.splice(0));
  await page.keyboard.type(TYPED, { delay: KEY_INTERVAL_MS });
  const times = (await watched.jsonValue()).toSorted((a, b) => a - b);
  const figures = [median(times), times[Math.floor(0.95 * times.length)], times[times.length - 1]];
  row(title, ...figures.map((time) => `${time.toFixed(1)} ms`), "< 16 ms");
}

/** @param {import("./cases.js").Workbench} bench */
export async function typing(bench) {
  const page = await newTab(bench);
  await page.goto(`${bench.url}#joi`);
  await settle(page);
  const pick = () =>
    page.setInputFiles("#program-file", {
      name: "long.py",
      mimeType: "text/plain",
      buffer: Buffer.from(longSource()),
    });
  await pick();
  const watched = await page.evaluateHandle(watchKeys);
  head(`a key in ${LINES} lines`, "median", "95th percentile", "longest", "target");
  await typeAndReport(page, "alone", watched);

  await pick();
  await page.click("#program-test");
  await page.waitForSelector('#program-report[data-state="running"]', {
    state: "attached",
    timeout: 120_000,
  });
  await typeAndReport(page, "while a Test runs", watched);
  const state = await page.getAttribute("#program-report", "data-state");
  if (state !== "running") throw new Error(`the Test did not last through the typing: it is ${state}`);
  await page.close();
}

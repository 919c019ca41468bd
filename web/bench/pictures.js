// The pictures' budgets, at full size.

import { cases } from "./cases.js";
import { head, median, row } from "./report.js";
import { goMegabytes, openTab, settle, solveFile } from "./tab.js";

/** @typedef {import("./cases.js").Workbench} Workbench */
/** @typedef {import("@playwright/test").Page} Page */

const [, , cycling, tall, bushy, , , square] = cases;
const joi = { name: "JOI Editor 1,000,000", problem: "joi", flags: () => "--n=1000000" };

const scenes = [
  { test: cycling, view: "tournament" },
  { test: cycling, view: "tournament", zoomedOut: true },
  { test: cycling, view: "tree" },
  { test: tall, view: "championship" },
  { test: square, view: "championship" },
  { test: bushy, view: "trie" },
  { test: square, view: "trie" },
  { test: joi, view: "keystrokes" },
];

/**
 * Runs in the page. Moves the slider to each step in turn, and times each until
 * its frame is in the page, laid out and painted. The idle wait for the screen's
 * next refresh is left out, and so is rastering, which other threads do.
 * @param {{targets: number[], rest: boolean}} plan With rest, ten steps a second.
 */
async function visit({ targets, rest }) {
  const view = /** @type {HTMLElement} */ (document.getElementById("view"));
  const slider = /** @type {HTMLInputElement} */ (document.getElementById("step"));
  // A message that is sent as a refresh begins arrives once it has been painted.
  /** @type {() => Promise<number>} */
  const rendering = () =>
    new Promise((painted) =>
      requestAnimationFrame(() => {
        const start = performance.now();
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => {
          painted(performance.now() - start);
          port1.close();
        };
        port2.postMessage(null);
      }),
    );
  const times = [];
  let elements = 0;
  for (const target of targets) {
    if (rest) await new Promise((rested) => setTimeout(rested, 100));
    const start = performance.now();
    await new Promise((drawn) => {
      const observer = new MutationObserver(() => {
        if (view.dataset.step === String(target)) drawn(observer.disconnect());
      });
      observer.observe(view, { attributeFilter: ["data-step"] });
      slider.value = String(target);
      slider.dispatchEvent(new Event("input", { bubbles: true }));
    });
    const placing = performance.now() - start;
    times.push(placing + (await rendering()));
    elements = Math.max(elements, view.getElementsByTagName("*").length);
  }
  return { times, elements };
}

/**
 * @param {Workbench} bench
 * @param {(typeof scenes)[number]} scene
 */
async function openScene(bench, { test, view, zoomedOut }) {
  const page = await openTab(bench);
  await solveFile(page, bench.input(test));
  await solveFile(page, bench.input(test));
  const solve = await solveFile(page, bench.input(test));
  await page.click(`#views [data-tab="${view}"]`);
  if (zoomedOut) await page.click("#zoom-all");
  await settle(page);
  const last = Number(await page.getAttribute("#step", "max"));
  return { page, solve, last, name: `${view}${zoomedOut ? ", whole row" : ""}: ${test.name}` };
}

/** @type {(count: number, step: (i: number) => number) => number[]} */
const sequence = (count, step) => Array.from({ length: count }, (_, i) => step(i));

/** @param {Workbench} bench */
export async function steps(bench) {
  head(
    "view",
    "next step, ms",
    "9 in 10 within",
    "seek, ms",
    "slowest seek, ms",
    "solve, ms",
    "most elements",
  );
  for (const scene of scenes) {
    const { page, solve, last, name } = await openScene(bench, scene);
    const next = await page.evaluate(visit, { targets: sequence(60, (i) => (last >> 1) + i), rest: true });
    // End to end both ways, and then hops of the golden ratio.
    const targets = [0, last, ...sequence(13, (i) => Math.floor((((i + 1) * 0.618) % 1) * last))];
    const seek = await page.evaluate(visit, { targets, rest: true });
    const ninthDecile = next.times.toSorted((a, b) => a - b)[Math.floor(0.9 * next.times.length) - 1];
    const figures = [median(next.times), ninthDecile, median(seek.times), Math.max(...seek.times), solve];
    row(name, ...figures.map((ms) => ms.toFixed(1)), String(Math.max(next.elements, seek.elements)));
    await page.close();
  }
}

/** @param {Page} page */
async function resourcesInUse(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  const { nodes } = await session.send("Memory.getDOMCounters");
  const go = await goMegabytes(page);
  return [go.engine.toFixed(1), go.page.toFixed(1), (usedSize / 1e6).toFixed(1), String(nodes)];
}

/** @param {Workbench} bench */
export async function leaks(bench) {
  head("before → after 10,000 steps", "engine, MB", "page's Go, MB", "JavaScript heap, MB", "DOM nodes");
  const { page, last, name } = await openScene(bench, scenes[0]);
  // Go's heap takes its first thousands of steps to reach its working size.
  await page.evaluate(visit, { targets: sequence(2000, (i) => (last >> 1) + i), rest: false });
  const before = await resourcesInUse(page);
  await page.evaluate(visit, { targets: sequence(10_000, (i) => (last >> 1) + 2000 + i), rest: false });
  row(name, ...(await resourcesInUse(page)).map((after, i) => `${before[i]} → ${after}`));
  await page.close();
}

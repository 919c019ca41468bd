// What a visitor waits for: the first picture, and the answer to a first paste.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { distFolder } from "../testing/servers.js";
import { cases } from "./cases.js";
import { head, median, row } from "./report.js";
import { newTab, openTab, settle } from "./tab.js";

/** @typedef {import("./cases.js").Workbench} Workbench */

const VISITS = 5;

/**
 * Runs in the page. Times are from the key press to the first paint that follows.
 * @returns {Promise<{answer: number, picture: number, solve: number, longestTask: number}>}
 */
async function watchPaste() {
  let longestTask = 0;
  new PerformanceObserver((tasks) => {
    for (const task of tasks.getEntries()) longestTask = Math.max(longestTask, task.duration);
  }).observe({ type: "longtask" });

  /** @type {number} */
  const start = await new Promise((pressed) => {
    addEventListener("keydown", (event) => event.key === "v" && pressed(event.timeStamp), true);
  });
  /** @type {(selector: string) => Promise<number>} */
  const painted = (selector) =>
    new Promise((done) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
      });
      observer.observe(document.body, { subtree: true, attributeFilter: ["data-state", "data-step"] });
    });
  const [answer, picture] = await Promise.all([
    painted("#status[data-solve-ms]"),
    painted("#view[data-step]"),
  ]);
  await new Promise((done) => setTimeout(done, 500));
  return { answer, picture, solve: Number(document.getElementById("status")?.dataset.solveMs), longestTask };
}

/** @param {Workbench} bench */
export async function paste(bench) {
  head("case", "cold solve, ms", "paste to answer, ms", "to picture, ms", "longest task, ms");
  for (const test of cases) {
    const visits = [];
    for (let visit = 0; visit < VISITS; visit++) {
      const page = await openTab(bench);
      await page.evaluate(
        (text) => navigator.clipboard.writeText(text),
        readFileSync(bench.input(test), "utf8"),
      );
      await page.focus("#input");
      await settle(page);
      const watching = await page.evaluateHandle(`({ result: (${watchPaste})() })`);
      await page.keyboard.press("ControlOrMeta+v");
      visits.push(
        await watching.evaluate((/** @type {{result: ReturnType<typeof watchPaste>}} */ w) => w.result),
      );
      await page.close();
    }
    const longest = Math.max(...visits.map((visit) => visit.longestTask));
    row(
      test.name,
      median(visits.map((visit) => visit.solve)).toFixed(0),
      median(visits.map((visit) => visit.answer)).toFixed(0),
      median(visits.map((visit) => visit.picture)).toFixed(0),
      longest > 0 ? longest.toFixed(0) : "< 50", // the browser reports no shorter task
    );
  }
}

/** @param {Workbench} bench */
export async function firstVisit(bench) {
  const times = [];
  const paths = new Set();
  for (let visit = 0; visit < VISITS; visit++) {
    const page = await newTab(bench);
    page.on("request", (request) => {
      if (request.url().startsWith(bench.url))
        paths.add(request.url().slice(bench.url.length) || "index.html");
    });
    await page.goto(bench.url, { waitUntil: "commit" });
    const drawn = await page.waitForFunction(() => document.querySelector("#view svg") && performance.now());
    times.push(Number(await drawn.jsonValue()));
    await settle(page);
    await page.close();
  }
  const files = [...paths].map((path) => readFileSync(join(distFolder, "site", path)));
  const total = (/** @type {(file: Buffer) => number} */ size) =>
    `${(files.reduce((sum, file) => sum + size(file), 0) / 1e6).toFixed(3)} MB`;
  head("first visit", "");
  row("opening the page to the first picture, on loopback", `${median(times).toFixed(0)} ms`);
  row(
    `all ${files.length} files, gzip -9`,
    total((file) => gzipSync(file, { level: 9 }).length),
  );
  row(
    "the same, uncompressed",
    total((file) => file.length),
  );
}

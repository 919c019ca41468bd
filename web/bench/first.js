// What a visitor waits for: the first picture, and the answer to a first paste.

import { readFileSync } from "node:fs";
import { send } from "../testing/support.js";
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

/** 1.6 Mbit/s, with the delay of a slow mobile network. */
const SLOW_LINK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };

/** Runs in the page: notes the first paint with a picture, and the first after the engine has solved. */
function watchVisit() {
  /** @type {(selector: string) => Promise<number>} */
  const painted = (selector) =>
    new Promise(function look(done) {
      requestAnimationFrame(() => {
        if (document.querySelector(selector)) setTimeout(() => done(performance.now()));
        else look(done);
      });
    });
  const moments = ["#app:not([data-loading]) #view svg", '#status[data-state="solved"]'];
  Object.assign(globalThis, { visit: Promise.all(moments.map(painted)) });
}

/**
 * @param {Workbench} bench
 * @param {boolean} isSlow
 */
async function visitOnce(bench, isSlow) {
  const page = await newTab(bench);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  if (isSlow) await devtools.send("Network.emulateNetworkConditions", SLOW_LINK);
  await page.addInitScript(watchVisit);
  await page.goto(bench.url, { waitUntil: "commit" });
  const [screen, solved] = /** @type {number[]} */ (await page.evaluate("visit"));
  await settle(page);
  const files = await page.evaluate(() =>
    /** @type {PerformanceResourceTiming[]} */ (performance.getEntries())
      .filter((entry) => entry.transferSize > 0)
      .map((entry) => ({ sent: entry.encodedBodySize, whole: entry.decodedBodySize })),
  );
  // The browser fetches this one itself, so the page has no entry for it.
  const worker = String(await page.getAttribute("[data-service-worker]", "data-service-worker"));
  const sizeAs = async (/** @type {string} */ encoding) =>
    (await send(bench, worker, { headers: { "Accept-Encoding": encoding } })).body.length;
  files.push({ sent: await sizeAs("gzip"), whole: await sizeAs("identity") });
  await page.close();
  return { screen, solved, files };
}

/** @param {Workbench} bench */
export async function firstVisit(bench) {
  head("first visit", "");
  let files = [{ sent: 0, whole: 0 }];
  for (const link of ["on loopback", "at 1.6 Mbit/s and 150 ms"]) {
    const visits = [];
    for (let visit = 0; visit < VISITS; visit++) visits.push(await visitOnce(bench, link !== "on loopback"));
    row(
      `to the first screen with its picture, ${link}`,
      `${median(visits.map((v) => v.screen)).toFixed(0)} ms`,
    );
    row(`to the engine's answer, ${link}`, `${median(visits.map((v) => v.solved)).toFixed(0)} ms`);
    files = visits[0].files;
  }
  const total = (/** @type {"sent" | "whole"} */ size) =>
    `${(files.reduce((sum, file) => sum + file[size], 0) / 1e6).toFixed(3)} MB`;
  row(`all ${files.length} files, gzip, as the server sends them`, total("sent"));
  row("the same, uncompressed", total("whole"));
}

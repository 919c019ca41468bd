// Testing a program in the page, beside the same work in the terminal.

import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { distFolder, webFolder } from "../testing/servers.js";
import { cases } from "./cases.js";
import { geometricMean, head, median, row } from "./report.js";
import { newTab, settle, solveFile } from "./tab.js";

/** @typedef {import("@playwright/test").Page} Page */

const ROUNDS = 3;
const folder = join(webFolder, "../solvers/testdata/programs");
const ringside = join(distFolder, "ringside");

/** @param {import("./cases.js").Workbench} bench */
export async function programs(bench) {
  const right = withAllHeaders(bench, "phf/right.cpp");
  const wrong = withAllHeaders(bench, "phf/unpadded-tree.cpp");
  const page = await newTab(bench);
  let fetched = 0;
  page.on("request", (request) => {
    if (/assets\/(?!ringside-|icon-)/.test(request.url())) fetched++;
  });
  await page.goto(bench.url);
  await settle(page);
  const unasked = fetched;
  await click(page, right, "program-run"); // fills the cache

  /** @type {Record<string, number[]>} */
  const times = { first: [], again: [], gcc: [], failure: [], stress: [], score: [], judge: [], task: [] };
  for (let round = 0; round < ROUNDS; round++) {
    await page.reload();
    await settle(page);
    times.first.push((await click(page, right, "program-run")).running);
    await click(page, wrong, "program-test"); // lets the browser optimise the compiler
    times.again.push((await click(page, right, "program-run")).running);
    await click(page, wrong, "program-run"); // so that the next click compiles again
    times.score.push((await click(page, right, "program-test")).scored);
    const failure = await click(page, wrong, "program-test");
    times.failure.push(failure.done);
    times.task.push(failure.longestTask);
    times.gcc.push(timeOf("g++", ["-std=gnu++17", "-O2", "-o", "a.out", right], bench.scratch, 0));
    times.stress.push(timeOf(ringside, ["stress", "phf", wrong], bench.scratch, 1));
    times.judge.push(timeOf(ringside, ["judge", "phf", right], bench.scratch, 0));
  }
  await page.close();

  /** @type {(title: string, ours: string, theirs: string, target: string) => void} */
  const compare = (title, ours, theirs, target) => {
    const [a, b] = [median(times[ours]), median(times[theirs])];
    row(title, `${a.toFixed(0)} ms`, `${b.toFixed(0)} ms`, (a / b).toFixed(2), target);
  };
  head("measure", "page", "terminal", "ratio", "target");
  compare("recompiling, against `g++ -O2`", "again", "gcc", "≤ 0.5");
  compare("the first compile of a visit, against `g++ -O2`", "first", "gcc", "≤ 6");
  compare("click to the score, against `ringside judge`", "score", "judge", "≤ 1.5");
  compare("click to explained failure, against `ringside stress`", "failure", "stress", "≤ 1.5");
  const longest = Math.max(...times.task);
  row("the main thread's longest task meanwhile", longest ? `${longest} ms` : "< 50 ms", "", "", "≤ 100 ms");
  row("files of all this that a visit fetches unasked", String(unasked), "", "", "0");
}

/**
 * Compares the run times of the right C++ solutions, on the full-size cases of their problems.
 * @param {import("./cases.js").Workbench} bench
 */
export async function slowdown(bench) {
  const page = await newTab(bench);
  await page.goto(bench.url);
  await settle(page);
  head("solution", "case", "native, ms", "page, ms", "ratio");
  const ratios = [];
  for (const name of ["phf/right.cpp", "rps/right.cpp", "rps/right-files.cpp", "rps/right-recursive.cpp"]) {
    const [source, cwd] = [join(folder, name), bench.scratch];
    execFileSync("g++", ["-O2", "-o", "a.out", source], { cwd });
    for (const test of cases.filter(({ problem }) => name.startsWith(problem))) {
      const input = `${test.problem}.in`;
      writeFileSync(join(cwd, input), readFileSync(bench.input(test)));
      await solveFile(page, bench.input(test));
      const [native, inPage] = /** @type {number[][]} */ ([[], []]);
      for (let round = 0; round < ROUNDS; round++) {
        const measured = `ulimit -s 262144 && ./measure ${input} output ./a.out`;
        native.push(Number.parseFloat(String(execFileSync("sh", ["-c", measured], { cwd }))));
        await click(page, source, "program-run");
        inPage.push(Number.parseFloat(String(await page.textContent("#program-time")).replace(",", "")));
      }
      const [ours, theirs] = [median(inPage), median(native)];
      ratios.push(ours / theirs);
      row(name, test.name, theirs.toFixed(0), ours.toFixed(0), (ours / theirs).toFixed(2));
    }
  }
  row("geometric mean", "", "", "", geometricMean(ratios).toFixed(2));
  await page.close();
}

/**
 * @param {import("./cases.js").Workbench} bench
 * @param {string} name
 */
export function withAllHeaders(bench, name) {
  const path = join(bench.scratch, basename(name));
  writeFileSync(path, `#include <bits/stdc++.h>\n${readFileSync(join(folder, name), "utf8")}`);
  return path;
}

/**
 * @param {string} program
 * @param {string[]} args
 * @param {string} cwd
 * @param {number} expectedStatus
 */
export function timeOf(program, args, cwd, expectedStatus) {
  const began = performance.now();
  const { status, stderr } = spawnSync(program, args, { cwd });
  if (status !== expectedStatus) throw new Error(`${program} ended with status ${status}: ${stderr}`);
  return performance.now() - began;
}

/**
 * Picks a source and clicks a button. It returns the milliseconds until each state and the score, by the page's own clock.
 * @param {Page} page
 * @param {string} source
 * @param {string} button
 * @returns {Promise<Record<string, number>>}
 */
async function click(page, source, button) {
  await page.setInputFiles("#program-file", source);
  await page.waitForSelector("#program-editor .cm-content");
  await page.waitForTimeout(100); // for the file to be read
  return page.evaluate(
    (button) =>
      new Promise((resolve, reject) => {
        const report = /** @type {HTMLElement} */ (document.getElementById("program-report"));
        /** @type {Record<string, number>} */
        const times = { longestTask: 0 };
        const tasks = new PerformanceObserver((list) => {
          times.longestTask = Math.max(times.longestTask, ...list.getEntries().map((task) => task.duration));
        });
        tasks.observe({ type: "longtask" });
        const states = new MutationObserver(() => {
          const { state = "", verdict } = report.dataset;
          times[state] ??= performance.now() - began;
          const points = report.querySelector("#program-subtasks:not([data-stale])")?.textContent;
          if (points && !points.includes("?")) times.scored ??= performance.now() - began;
          if (state !== "done") return;
          states.disconnect();
          if (verdict !== "accepted" && verdict !== "wrong") reject(new Error(String(report.textContent)));
          setTimeout(() => {
            tasks.disconnect();
            resolve(times);
          }, 200); // for the last task's entry
        });
        states.observe(report, { attributeFilter: ["data-state"], childList: true, subtree: true });
        const began = performance.now();
        document.getElementById(button)?.click();
      }),
    button,
  );
}

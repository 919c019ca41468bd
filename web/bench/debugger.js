// Recording a program, and moving about in a recording of a million statements.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { timeOf, withAllHeaders } from "./programs.js";
import { head, median, row } from "./report.js";
import { newTab, settle } from "./tab.js";

/** @typedef {import("@playwright/test").Page} Page */

const ROUNDS = Number(process.env.ROUNDS ?? 5);
const INPUT = "5 3\nPHFPP\n5 H\n4 F\n5 P\n";

/** Each runs past the recorder's limit, and has a variable that was written only at its start. */
const LONG = {
  "long.cpp": `#include <bits/stdc++.h>
using namespace std;
int table[1000000];
int main() {
    int early = 7;
    vector<int> list;
    for (int i = 0;; i++) {
        table[i] = i ^ early;
        list.push_back(table[i]);
    }
}`,
  "long.py": `early = 7
table = []
while True:
    table.append(len(table) ^ early)
    last = table[-1]`,
};

/** @param {import("./cases.js").Workbench} bench */
export async function debugging(bench) {
  const sources = ["phf/right.cpp", "phf/unpadded-tree.cpp"].map((name) => withAllHeaders(bench, name));
  const page = await newTab(bench);
  await page.goto(bench.url);
  await settle(page);
  await page.fill("#input", INPUT);
  await record(page, sources[0]); // loads the compiler

  const [opening, gcc, tasks] = /** @type {number[][]} */ ([[], [], []]);
  for (let round = 1; round <= ROUNDS; round++) {
    const source = sources[round % 2]; // never the one that is built already
    const { time, longestTask } = await record(page, source);
    opening.push(time);
    tasks.push(longestTask);
    gcc.push(timeOf("g++", ["-std=gnu++17", "-O2", "-o", "a.out", source], bench.scratch, 0));
  }
  head("measure", "page", "terminal", "ratio", "target");
  const [ours, theirs] = [median(opening), median(gcc)];
  const title = "click to the opened debugger, warm, against `g++ -O2`";
  row(title, `${ours.toFixed(0)} ms`, `${theirs.toFixed(0)} ms`, (ours / theirs).toFixed(2), "≤ 1.5");

  for (const [name, code] of Object.entries(LONG)) {
    writeFileSync(join(bench.scratch, name), code);
    const recorded = await record(page, join(bench.scratch, name));
    row(`recording a million statements of ${name}`, `${recorded.time.toFixed(0)} ms`, "", "", "");
    /** @type {Record<string, number[]>} */
    const times = {};
    for (let round = 0; round < ROUNDS; round++) {
      for (const [move, button] of [
        ["a step", "#trace-previous"],
        ["a last write", '#trace-variables [data-name="early"] [data-action=last-write]'],
        ["a seek", "#trace-last"],
      ]) {
        const { time, longestTask } = await press(page, button);
        times[move] = [...(times[move] ?? []), time];
        tasks.push(longestTask, recorded.longestTask);
      }
    }
    for (const [move, all] of Object.entries(times)) {
      row(`${move} in it`, `${median(all).toFixed(0)} ms`, "", "", "≤ 50 ms");
    }
  }
  const longest = Math.max(...tasks);
  row("the main thread's longest task meanwhile", longest ? `${longest} ms` : "< 50 ms", "", "", "≤ 100 ms");
  await page.close();
}

/**
 * @param {Page} page
 * @param {string} source
 */
async function record(page, source) {
  await page.setInputFiles("#program-file", source);
  await page.waitForSelector("#program-editor .cm-content");
  return press(page, "#program-debug");
}

/**
 * Clicks a button, and times it by the page's own clock until the debugger shows another moment.
 * @param {Page} page
 * @param {string} button
 * @returns {Promise<{time: number, longestTask: number}>}
 */
function press(page, button) {
  return page.evaluate(
    (button) =>
      new Promise((resolve) => {
        const pane = /** @type {HTMLElement} */ (document.getElementById("trace"));
        let longestTask = 0;
        const tasks = new PerformanceObserver((list) => {
          longestTask = Math.max(longestTask, ...list.getEntries().map((task) => task.duration));
        });
        tasks.observe({ type: "longtask" });
        const changes = new MutationObserver(() => {
          if (pane.dataset.state !== "ready") return;
          const time = performance.now() - began;
          changes.disconnect();
          setTimeout(() => {
            tasks.disconnect();
            resolve({ time, longestTask });
          }, 200); // for the last task's entry
        });
        changes.observe(pane, { attributeFilter: ["data-state", "data-moment"] });
        const began = performance.now();
        /** @type {HTMLElement} */ (document.querySelector(button)).click();
      }),
    button,
  );
}

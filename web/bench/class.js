// Grading a class in the page, beside the same work in the terminal. It reads memory from Linux's /proc.

import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { distFolder, webFolder } from "../testing/servers.js";
import { head, row } from "./report.js";
import { newTab, settle } from "./tab.js";

/** @typedef {import("./cases.js").Workbench} Workbench */

const STUDENTS = Number(process.env.CLASS_SIZE ?? 30);

/** @param {Workbench} bench */
export async function classes(bench) {
  const folder = writeClass(bench, "phf", ["right.cpp", "short-player.cpp", "unpadded-tree.cpp"], STUDENTS);
  const page = await gradeInPage(bench, "phf", folder);
  const began = performance.now();
  const terminal = spawnSync(join(distFolder, "ringside"), ["judge", "phf", "--json", folder]);
  const seconds = (performance.now() - began) / 1000;
  const verdicts = String(terminal.stdout)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).verdict);
  if (String(verdicts) !== String(page.verdicts)) throw new Error(`${verdicts} against ${page.verdicts}`);

  /** @type {(title: string, a: number, b: number, unit: string, target: string) => void} */
  const compare = (title, a, b, unit, target) =>
    row(title, `${a.toFixed(0)} ${unit}`, `${b.toFixed(0)} ${unit}`, (a / b).toFixed(2), target);
  head("measure", "page", "against", "ratio", "target");
  compare(`${STUDENTS} C++ sources for PHF, against \`ringside judge\``, page.seconds, seconds, "s", "≤ 1.5");

  // JOI Editor's tests are small, so that whatever a program leaves behind stands out.
  const sources = ["right.cpp", "pairs-a-capital.cpp", "skips-the-last-pair.cpp"];
  const few = await gradeInPage(bench, "joi", writeClass(bench, "joi", sources, STUDENTS));
  const many = await gradeInPage(bench, "joi", writeClass(bench, "joi", sources, 10 * STUDENTS));
  compare(
    `peak memory at ${10 * STUDENTS} sources, against ${STUDENTS}`,
    many.peak,
    few.peak,
    "MB",
    "about 1",
  );
  compare(`the same, over the last ${STUDENTS} of them`, many.latePeak, few.peak, "MB", "about 1");
}

/**
 * No two sources are the same, or the page would judge only one of them.
 * @type {(bench: Workbench, problem: string, names: string[], count: number) => string}
 */
function writeClass(bench, problem, names, count) {
  const folder = join(bench.scratch, `${problem}-${count}`);
  mkdirSync(folder);
  for (let i = 0; i < count; i++) {
    const code = readFileSync(
      join(webFolder, "../solvers/testdata/programs", problem, names[i % names.length]),
    );
    writeFileSync(join(folder, `student${1000 + i}.cpp`), `#include <bits/stdc++.h>\n${code}\nint id${i};\n`);
  }
  return folder;
}

/**
 * The time includes fetching the compiler from the local server.
 * @param {Workbench} bench
 * @param {string} problem
 * @param {string} folder
 */
async function gradeInPage(bench, problem, folder) {
  const page = await newTab(bench);
  await page.goto(`${bench.url}#${problem}`);
  await settle(page);
  const devtools = await bench.browser.newBrowserCDPSession();
  const began = performance.now();
  await page.setInputFiles(
    "#class-files",
    readdirSync(folder).map((name) => join(folder, name)),
  );
  const firstLate = readdirSync(folder).length - STUDENTS;
  let [peak, latePeak] = [0, 0];
  while ((await page.getAttribute("#class", "data-state")) === "running") {
    const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
    const renderers = processInfo.filter(({ type }) => type === "renderer");
    const now = Math.max(...renderers.map(({ id }) => residentMegabytes(id)));
    const graded = await page.locator("#class-rows tr[data-verdict]").count();
    [peak, latePeak] = [Math.max(peak, now), graded < firstLate ? 0 : Math.max(latePeak, now)];
    await page.waitForTimeout(250);
  }
  const seconds = (performance.now() - began) / 1000;
  const verdicts = await page.$$eval("#class-rows tr", (rows) => rows.map((tr) => tr.dataset.verdict));
  await page.close();
  if (verdicts.length === 0 || verdicts.includes(undefined)) throw new Error("the class was not graded");
  return { seconds, peak, latePeak, verdicts };
}

/** @param {number} pid */
function residentMegabytes(pid) {
  return (Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1] ?? 0) * 1024) / 1e6;
}

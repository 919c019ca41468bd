// The benchmark's inputs, and the programs that run on them.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { distFolder, webFolder } from "../testing/servers.js";

/**
 * @typedef {object} Case
 * @property {string} name
 * @property {"phf" | "rps"} problem
 * @property {(scale: number) => string} flags For `ringside gen`, at some times the judge's size.
 */

/** @type {(name: string, shape: string) => Case} */
const phf = (name, shape) => ({
  name: `PHF ${name}`,
  problem: "phf",
  flags: (scale) => `--shape=${shape} --n=${1e6 * scale} --q=${1e5 * scale}`,
});

/** @type {(n: number, k: number, remark?: string, flags?: string) => Case} */
const rps = (n, k, remark = "", flags = "--w=2 --d=1") => ({
  name: `Rps ${n.toLocaleString("en")}×${k.toLocaleString("en")}${remark}`,
  problem: "rps",
  flags: (scale) => (n > 1 ? `--n=${n * scale} --k=${k} ${flags}` : `--n=1 --k=${k * scale} ${flags}`),
});

// With W < 0 or D > W the best list follows an opponent's to its end, which is
// the most work that long lists can give.
export const cases = [
  phf("random", "random"),
  phf("changes near the end", "tail"),
  phf("cycling", "cycle"),
  rps(1e6, 1),
  rps(1e5, 10),
  rps(4e4, 25, ", D < 0", "--w=2 --d=-1"),
  rps(1e4, 100, ", W < 0", "--w=-2 --d=1"),
  rps(1e3, 1e3, ", shared prefixes", "--shape=prefixes --w=2 --d=3"),
  rps(1, 1e6, "", "--w=2 --d=3"),
];

const constantTies = rps(1e6, 1, ", ties", "--shape=ties --w=2 --d=2");

// Inputs that take a shortcut away, so that a gain above hides no loss. With those
// above they have all nine pairs of signs.
export const hardCases = [
  phf("first and last player", "ends"),
  constantTies,
  rps(5e5, 2, ", W, D < 0", "--w=-3 --d=-1"),
  rps(2e5, 5, ", W = 0", "--w=0 --d=1"),
  rps(1e5, 10, ", rivals", "--shape=rivals"),
  rps(1e5, 10, ", ties, W < 0 = D", "--shape=ties --w=-1 --d=0"),
  rps(83333, 12, ", D = 0", "--w=2 --d=0"), // the shortest lists that are too long for the full trie
  rps(4e4, 25, ", duplicates, D < 0 = W", "--shape=duplicates --w=0 --d=-1"),
  rps(2e4, 50, ", W = D = 0", "--w=0 --d=0"),
  rps(1e4, 100, ", surrender", "--shape=surrender"),
  rps(1e3, 1e3, ", staircase", "--shape=staircase"),
];

// What is also run at ten times the size. K = 13 is the shortest that is then too long for the full trie.
export const growingCases = [...cases, constantTies, rps(76923, 13)];

const project = join(webFolder, "..");
const ringside = join(distFolder, "ringside");

export class Workbench {
  /**
   * @param {string} scratch
   * @param {import("@playwright/test").Browser} browser
   * @param {string} url
   */
  constructor(scratch, browser, url) {
    this.scratch = scratch;
    this.browser = browser;
    this.url = url;
    execFileSync("go", ["build", "-o", scratch, "./web/internal/cmd/measure"], { cwd: project });
    for (const id of ["phf", "rps"]) {
      execFileSync("g++", ["-O2", "-o", join(scratch, id), `solvers/testdata/baseline/${id}.cpp`], {
        cwd: project,
      });
    }
  }

  /**
   * Generates an input, and returns its path.
   * @param {{problem: string, flags: Case["flags"]}} test
   */
  input({ problem, flags }, scale = 1) {
    const path = join(this.scratch, `${problem}${flags(scale)}.in`);
    if (!existsSync(path)) {
      const args = ["gen", problem, ...flags(scale).split(" ")];
      writeFileSync(path, execFileSync(ringside, args, { maxBuffer: 2 ** 26, stdio: "pipe" }));
    }
    return path;
  }

  /**
   * Runs the C++ baseline or `ringside solve` as a whole process.
   * @param {"baseline" | "ringside"} which
   * @param {Case} test
   */
  run(which, test, scale = 1) {
    const command = which === "baseline" ? [join(this.scratch, test.problem)] : [ringside, "solve"];
    const output = join(this.scratch, "output");
    const report = execFileSync(join(this.scratch, "measure"), [this.input(test, scale), output, ...command]);
    const [ms, megabytes] = String(report).split(" ").map(Number);
    return { ms, megabytes, output: readFileSync(output) };
  }
}

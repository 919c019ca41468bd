// Time and memory of the solvers, natively and in the browser's engine.

import assert from "node:assert";
import { cases, hardCases } from "./cases.js";
import { geometricMean, head, median, row } from "./report.js";
import { downloadAnswer, goMegabytes, openTab, solveFile } from "./tab.js";

/** @typedef {import("./cases.js").Workbench} Workbench */

/** @param {Workbench} bench */
export async function speed(bench) {
  const page = await openTab(bench);
  await compare(bench, page, cases, { warmUps: 3, timed: 15 });
  console.log();
  await compare(bench, page, hardCases, { warmUps: 1, timed: 5 }); // the engine is warm by now
  await page.close();
}

/**
 * Prints a table of the engine and `ringside solve` against C++.
 * @param {Workbench} bench
 * @param {import("./tab.js").Page} page
 * @param {import("./cases.js").Case[]} tests
 * @param {{warmUps: number, timed: number}} counts Of turns.
 */
async function compare(bench, page, tests, { warmUps, timed }) {
  head("case", "C++, ms", "engine, ms", "÷ C++", "`ringside solve`, ms", "÷ C++");
  const engineRatios = [];
  const nativeRatios = [];
  for (const test of tests) {
    const turns = [];
    for (let turn = -warmUps; turn < timed; turn++) {
      const engine = await solveFile(page, bench.input(test));
      const baseline = bench.run("baseline", test);
      const native = bench.run("ringside", test);
      assert(native.output.equals(baseline.output), `${test.name}: ringside solve differs from C++`);
      if (turn === -1) {
        assert(
          (await downloadAnswer(page)).equals(baseline.output),
          `${test.name}: the page differs from C++`,
        );
      }
      if (turn >= 0) turns.push({ baseline: baseline.ms, engine, native: native.ms });
    }
    const baseline = median(turns.map((turn) => turn.baseline));
    const engine = median(turns.map((turn) => turn.engine));
    const native = median(turns.map((turn) => turn.native));
    engineRatios.push(engine / baseline);
    nativeRatios.push(native / baseline);
    const against = (/** @type {number} */ ms) => [ms.toFixed(1), (ms / baseline).toFixed(2)];
    row(test.name, baseline.toFixed(1), ...against(engine), ...against(native));
  }
  row(
    "geometric mean",
    "",
    "",
    geometricMean(engineRatios).toFixed(2),
    "",
    geometricMean(nativeRatios).toFixed(2),
  );
}

/**
 * Solves one input several times in a new tab. The engine's memory includes the
 * picture that the page draws.
 * @param {Workbench} bench
 * @param {import("./cases.js").Case} test
 * @param {number} scale
 */
async function footprint(bench, test, scale) {
  const page = await openTab(bench);
  const engineTimes = [];
  const runs = [];
  for (let turn = 0; turn < 7; turn++) {
    engineTimes.push(await solveFile(page, bench.input(test, scale)));
    runs.push(bench.run("ringside", test, scale));
  }
  const { engine } = await goMegabytes(page);
  await page.close();
  return {
    nativeMs: median(runs.map((run) => run.ms)),
    native: Math.max(...runs.map((run) => run.megabytes)),
    engineMs: median(engineTimes.slice(2)),
    engine,
  };
}

/** @param {Workbench} bench */
export async function memory(bench) {
  head("case", "native, MB", "engine, MB", "10×: native time", "memory", "10×: engine time", "memory");
  for (const test of cases) {
    const one = await footprint(bench, test, 1);
    const ten = await footprint(bench, test, 10);
    const growth = (/** @type {keyof typeof one} */ key) => `${(ten[key] / one[key]).toFixed(1)}×`;
    const sizes = [one.native.toFixed(0), one.engine.toFixed(0)];
    row(test.name, ...sizes, growth("nativeMs"), growth("native"), growth("engineMs"), growth("engine"));
  }
}

// Time and memory of the solvers, natively and in the browser's engine.

import assert from "node:assert";
import { cases, growingCases, hardCases } from "./cases.js";
import { geometricMean, head, median, row } from "./report.js";
import { downloadAnswer, goMegabytes, openTab, solveFile } from "./tab.js";

/** @typedef {import("./cases.js").Workbench} Workbench */

/** @param {Workbench} bench */
export async function speed(bench) {
  const page = await openTab(bench);
  await compare(bench, page, cases);
  console.log();
  await compare(bench, page, hardCases);
  await page.close();
}

/**
 * Prints a table of the engine and `ringside solve` against C++.
 * @param {Workbench} bench
 * @param {import("./tab.js").Page} page
 * @param {import("./cases.js").Case[]} tests
 */
async function compare(bench, page, tests) {
  const [warmUps, timed] = [2, 21]; // one solve varies fourfold, since the page paints beside it
  head("case", "C++, ms", "engine, ms", "÷ C++", "`ringside solve`, ms", "÷ C++");
  /** @type {number[]} */
  const engineRatios = [];
  /** @type {number[]} */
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
  /** @type {(name: string, of: (ratios: number[]) => number) => void} */
  const summary = (name, of) =>
    row(name, "", "", of(engineRatios).toFixed(2), "", of(nativeRatios).toFixed(2));
  summary("geometric mean", geometricMean);
  summary("largest", (ratios) => Math.max(...ratios));
}

/**
 * Solves a case at the judge's size and at ten times it, each in its own tab. They take turns,
 * since the machine's speed drifts. The engine's memory includes the picture that the page draws.
 * @param {Workbench} bench
 * @param {import("./cases.js").Case} test
 */
async function footprints(bench, test) {
  const [warmUps, timed] = [2, 11];
  /** @type {{scale: number, page: import("./tab.js").Page, turns: Record<string, number>[]}[]} */
  const sizes = [];
  for (const scale of [1, 10]) sizes.push({ scale, page: await openTab(bench), turns: [] });
  for (let turn = -warmUps; turn < timed; turn++) {
    for (const { scale, page, turns } of sizes) {
      const engineMs = await solveFile(page, bench.input(test, scale));
      const { ms, megabytes } = bench.run("ringside", test, scale);
      if (turn >= 0) turns.push({ engineMs, ms, megabytes });
    }
  }
  return Promise.all(
    sizes.map(async ({ page, turns }) => {
      const { engine } = await goMegabytes(page);
      await page.close();
      return {
        nativeMs: median(turns.map((turn) => turn.ms)),
        native: Math.max(...turns.map((turn) => turn.megabytes)),
        engineMs: median(turns.map((turn) => turn.engineMs)),
        engine,
      };
    }),
  );
}

/** @param {Workbench} bench */
export async function memory(bench) {
  head("case", "native, MB", "at 10×", "time at 10×", "engine, MB", "at 10×", "time at 10×");
  for (const test of growingCases) {
    const [one, ten] = await footprints(bench, test);
    const sizes = (/** @type {"native" | "engine"} */ key) => [one[key].toFixed(0), ten[key].toFixed(0)];
    const growth = (/** @type {"nativeMs" | "engineMs"} */ key) => `${(ten[key] / one[key]).toFixed(1)}×`;
    row(test.name, ...sizes("native"), growth("nativeMs"), ...sizes("engine"), growth("engineMs"));
  }
}

// The page and the terminal judge every program in the test data.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, judgeInTerminal, sample, solution, test, titles } from "./support/program.js";

/** A manifest's rows by file. Each cell is a list of what may come out. */
function manifestIn(folder) {
  const lines = readFileSync(join(folder, "manifest.txt"), "utf8").trim().split("\n");
  const rows = lines.filter((line) => !line.startsWith("#")).map((line) => line.split(/ +/));
  return new Map(rows.map(([file, ...cells]) => [file, cells.map((cell) => cell.split("|"))]));
}

async function judgeInBoth(panel, problem, path, verdicts) {
  // Only a program that is meant to be too slow meets the time limit, however slow the machine is.
  const flags = verdicts.includes("time") ? [] : ["--time", "1m"];
  await panel.app.tab(titles[problem]).click();
  await expect(panel.app.$("stress-command")).toContainText(` ${problem} `);
  await panel.pick(path);
  const [terminal, verdict] = await Promise.all([
    judgeInTerminal(problem, path, flags),
    panel.press("program-test"),
  ]);
  const score = Number(await panel.report.getAttribute("data-score"));
  return { terminal, page: { verdict, score, said: await panel.report.textContent() } };
}

for (const problem of Object.keys(titles)) {
  for (const [name, [verdicts, scores]] of manifestIn(solution(problem))) {
    test(`${problem}/${name} gets the terminal's verdict and score`, { tag: "@solution" }, async ({
      panel,
    }) => {
      const { terminal, page } = await judgeInBoth(panel, problem, solution(`${problem}/${name}`), verdicts);
      // Both call a wrong answer a crash once they find undefined behaviour behind it.
      const allowed = verdicts.includes("wrong") ? [...verdicts, terminal.verdict] : verdicts;
      expect(allowed).toContain(terminal.verdict);
      expect(scores).toContain(String(terminal.score));
      expect(verdicts.length > 1 ? verdicts : [terminal.verdict], page.said).toContain(page.verdict);
      expect(scores, page.said).toContain(String(page.score));
    });
  }
}

const exceptions = manifestIn(sample(""));
for (const name of readdirSync(sample("")).filter((name) => name !== "manifest.txt")) {
  test(`${name} gets the terminal's verdict, or none`, async ({ panel }) => {
    const [inTerminal, inPage, [line]] = exceptions.get(name) ?? [["accepted"], ["accepted"], ["0"]];
    const { terminal, page } = await judgeInBoth(panel, name.split("-")[0], sample(name), inTerminal);
    expect(inTerminal).toContain(terminal.verdict);
    expect(inPage, page.said).toContain(page.verdict);
    if (line !== "0") expect(page.said).toContain(`Line ${line}:`);
    else if (page.verdict === "accepted") expect(page.said, "a false alarm").not.toMatch(/Line \d+:/);
    if (page.verdict === "unknown") expect(page.said).not.toContain("0 of 100");
  });
}

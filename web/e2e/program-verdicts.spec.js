// The page and the terminal judge every program in the test data.

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import puppeteer from "puppeteer-core";
import { firefox } from "./support/browsers.js";
import { expect, JOB_MS, judgeInTerminal, Panel, sample, solution, test } from "./support/program.js";

const titles = { joi: "JOI Editor", phf: "PHF", rps: "Rps" };

/** A manifest's rows by file. Each cell is a list of what may come out. */
function manifestIn(folder) {
  const lines = readFileSync(join(folder, "manifest.txt"), "utf8").trim().split("\n");
  const rows = lines.filter((line) => !line.startsWith("#")).map((line) => line.split(/ +/));
  return new Map(rows.map(([file, ...cells]) => [file, cells.map((cell) => cell.split("|"))]));
}

async function judgeInBoth(panel, problem, path) {
  await panel.app.tab(titles[problem]).click();
  await expect(panel.app.$("stress-command")).toContainText(` ${problem} `);
  await panel.pick(path);
  const [[terminal], verdict] = await Promise.all([
    judgeInTerminal(problem, [path]),
    panel.press("program-test"),
  ]);
  const score = Number(await panel.report.getAttribute("data-score"));
  return { terminal, page: { verdict, score, said: await panel.report.textContent() } };
}

for (const problem of Object.keys(titles)) {
  for (const [name, [verdicts, scores]] of manifestIn(solution(problem))) {
    test(`${problem}/${name} gets the terminal's verdict and score`, async ({ panel }) => {
      const { terminal, page } = await judgeInBoth(panel, problem, solution(`${problem}/${name}`));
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
    const { terminal, page } = await judgeInBoth(panel, name.split("-")[0], sample(name));
    expect(inTerminal).toContain(terminal.verdict);
    expect(inPage, page.said).toContain(page.verdict);
    if (line !== "0") expect(page.said).toContain(`Line ${line}:`);
    else if (page.verdict === "accepted") expect(page.said, "a false alarm").not.toMatch(/Line \d+:/);
    if (page.verdict === "unknown") expect(page.said).not.toContain("0 of 100");
  });
}

/** It puts itself in front of every worker's script, also of those that a worker starts. */
function removeJSPI() {
  delete WebAssembly.promising;
  delete WebAssembly.Suspending;
  const urlOf = URL.createObjectURL;
  URL.createObjectURL = (blob) =>
    urlOf(blob.type.includes("javascript") ? new Blob([`(${removeJSPI})();\n`, blob], blob) : blob);
}

test("without JSPI deep recursion gets no verdict, and the other tests go on", async ({ blank: app }) => {
  test.setTimeout(JOB_MS);
  await app.page.addInitScript(`(${removeJSPI})()`);
  await app.open("./#rps");
  const panel = new Panel(app);
  await panel.pick(solution("rps/right-recursive.cpp"));
  expect(await panel.press("program-test")).toBe("unknown");
  await expect(panel.report).toContainText(/\d+ passed, \d+ not judged/);
  await expect(panel.report).toContainText("A newer browser can tell");
  await expect(panel.report).toContainText("ringside judge rps main.cpp");
  const rows = await app.$("program-tests").locator("tr").allTextContents();
  const verdicts = rows.map((row) => /Accepted|Unknown/.exec(row)?.[0]);
  expect(verdicts).not.toContain(undefined);
  expect(verdicts.lastIndexOf("Accepted")).toBeGreaterThan(verdicts.indexOf("Unknown"));
});

test("Firefox recurses to any depth in C++ and Python, and finds a guilty line", async ({
  baseURL,
  onDisk,
}) => {
  test.setTimeout(2 * JOB_MS);
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: firefox(),
    timeout: 90_000,
    protocolTimeout: JOB_MS,
  });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(JOB_MS);
    await page.goto(baseURL);
    await page.waitForSelector("#view[data-step]");
    const judge = async (path) => {
      await page.click(`#problems ::-p-text(${titles[basename(path).split("-")[0]]})`);
      await (await page.$("#program-file")).uploadFile(path);
      await page.waitForSelector('#program-report[data-state="idle"]');
      await page.$eval("#program-test", (button) => button.click());
      await page.waitForSelector('#program-report[data-state="done"]');
      return page.$eval("#program-report", (report) => ({ ...report.dataset, said: report.textContent }));
    };
    for (const name of ["rps-recursive-trie.cpp", "joi-py-lru-deep.py"]) {
      expect(await judge(sample(name)), name).toMatchObject({ verdict: "accepted", score: "100" });
    }
    const endless = await judge(sample("joi-endless-recursion.cpp"));
    expect(endless.verdict, endless.said).toBe("crash");
    const source = "#include <vector>\nint main() {\n  std::vector<int> v(2);\n  v[2] = 1;\n}\n";
    const { said } = await judge(await onDisk("joi-bad.cpp", source));
    expect(said).toContain("Line 4: index 2 is outside a container of size 2.");
  } finally {
    await browser.close();
  }
});

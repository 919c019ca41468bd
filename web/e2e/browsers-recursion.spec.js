// Deep recursion in browsers other than the newest Chromium.

import { basename } from "node:path";
import puppeteer from "puppeteer-core";
import { firefox } from "./support/browsers.js";
import { expect, JOB_MS, Panel, sample, solution, test, titles } from "./support/program.js";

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
    const judge = async (path, id = "program-test") => {
      await page.click(`#problems ::-p-text(${titles[basename(path).split("-")[0]]})`);
      await (await page.$("#program-file")).uploadFile(path);
      await page.waitForSelector('#program-report[data-state="idle"]');
      await page.$eval(`#${id}`, (button) => button.click());
      await page.waitForSelector('#program-report[data-state="done"]');
      return page.$eval("#program-report", (report) => ({ ...report.dataset, said: report.textContent }));
    };
    for (const name of ["rps-recursive-trie.cpp", "joi-py-lru-deep.py"]) {
      expect(await judge(sample(name)), name).toMatchObject({ verdict: "accepted", score: "100" });
    }
    const endless = await judge(sample("joi-endless-recursion.cpp"), "program-run");
    expect(endless.verdict, endless.said).toBe("crash");
    const source = "#include <vector>\nint main() {\n  std::vector<int> v(2);\n  v[2] = 1;\n}\n";
    const { said } = await judge(await onDisk("joi-bad.cpp", source));
    expect(said).toContain("Line 4: index 2 is outside a container of size 2.");
  } finally {
    await browser.close();
  }
});

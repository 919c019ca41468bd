// Sources as people paste and save them. The terminal's sources.txtar has the same files.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { webFolder } from "../testing/servers.js";
import { expect, test, underTimeLimit } from "./support/program.js";

const sample = (name) => join(webFolder, "../solvers/source/testdata", name);

test("a saved source is judged, or its fault is named", async ({ panel }) => {
  const { app } = panel;
  for (const [name, verdict, words] of [
    ["nbsp.py", "accepted", "Replaced no-break"],
    ["smart-quotes.cpp", "accepted", "Replaced curly quotes"],
    ["fence.cpp", "accepted", "Left out the code fence"],
    ["utf16.cpp", "accepted", "Read the source as UTF-16"],
    ["sol.cxx", "accepted", "sol.cxx"],
    ["cpp-inside.c", "accepted", "This is C++, not C"],
    ["cp1250.py", "accepted", "another encoding than UTF-8"],
    ["numbered.py", "compile", "The lines are numbered"],
    ["chat-stamp.cpp", "compile", "is text above the program"],
    ["one-line.cpp", "compile", "there is no main"],
    ["prompt.py", "wrong", "prints the prompt “n =”"],
  ]) {
    await app.$("program-file").setInputFiles(sample(name));
    await expect(app.$("program-name")).toHaveText(name === "cpp-inside.c" ? "joi.cpp" : name);
    expect.soft(await panel.press("program-run"), name).toBe(verdict);
    expect.soft(await app.$("workspace").textContent(), name).toContain(words);
  }
  await expect(app.$("program-stdout")).toHaveText("n = s = OOo");

  await app.$("program-file").setInputFiles(sample("Main.java"));
  await expect(app.$("program-remark")).toContainText(/This is Java.*ringside judge joi/);
});

test("a pasted source replaces the starter, and its language is told from its code", async ({ panel }) => {
  const { app } = panel;
  await app.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.$("program-jump").click();
  for (const [name, language] of [
    ["pasted-c.c", ".c"],
    ["pasted-python.py", ".py"],
  ]) {
    await app.$("program-starter").click();
    await app.$("program-language").selectOption(".cpp");
    await app.paste(await readFile(sample(name), "utf8"), app.page.locator(".cm-content"));
    await expect(app.$("program-language")).toHaveValue(language);
    expect(await panel.press("program-run"), name).toBe("accepted");
  }
});

test("tests that the browser cannot judge are counted apart, and times have their limit", async ({
  panel,
}) => {
  const source = `n, s = int(input()), input()
if n > 50:
    import threading, os
    os.fork()
print(s.replace("jj", "JJ").replace("oo", "OO").replace("ii", "II"))
`;
  await panel.pick("open.py", source);
  expect(await panel.press("program-test")).toBe("unknown");
  await expect(panel.app.$("program-outcome")).toContainText(/^\d+ passed, \d+ not judged\./);
  await expect(panel.app.$("program-outcome")).not.toContainText("of 100");

  await underTimeLimit(panel.app, 0.2, "1\no\n", async () => {
    await panel.expectRun("endless.py", "while True: pass", "time");
    const [time, limit] = (await panel.app.$("program-time").textContent())
      .replaceAll(",", "")
      .match(/\d+/g)
      .map(Number);
    expect(limit).toBe(600);
    expect(time).toBeGreaterThanOrEqual(limit);
  });
});

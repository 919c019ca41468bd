// The debugger as a user meets it. The recorders' lines and values are tested against gdb and CPython elsewhere.

import { expect, test } from "./support/program.js";
import { phone } from "./support/test.js";
import { violationsIn } from "./support/violations.js";

/** Both leave the second letter of a pair small. Their lines match one for one. */
const programs = {
  "a.py": `def capital(letter):
    return chr(ord(letter) - 32)
n = int(input())
s = list(input())
pairs = 0
for i in range(1, n):
    if s[i] == s[i - 1]:
        s[i - 1] = capital(s[i])
        pairs += 1
for i in range(n):
    print(s[i], end="")
`,
  "a.cpp": `#include <bits/stdc++.h>
char capital(char letter) { return letter - 32; }
int main() { int n; std::cin >> n;
  std::string s; std::cin >> s;
  int pairs = 0;
  for (int i = 1; i < n; i++)
    if (s[i] == s[i - 1]) {
      s[i - 1] = capital(s[i]);
      pairs += 1; }
  for (int i = 0; i < n; i++)
    std::cout << s[i];
}
`,
};

const atLine = (app, line) => expect(app.$("trace")).toHaveAttribute("data-line", String(line));
const row = (app, list, name) => app.$(`trace-${list}`).locator(`[data-name="${name}"]`);
const lastWrite = (app, list, name) => row(app, list, name).locator("[data-action=last-write]").click();
const lineNumber = (app, line) =>
  app.page.locator(".cm-lineNumbers").getByText(String(line), { exact: true });

async function debug(panel, name, source) {
  await panel.pick(name, source);
  await panel.app.$("program-debug").click();
  await expect(panel.app.$("trace-outdated")).toBeHidden();
  await expect(panel.app.$("trace")).toHaveAttribute("data-state", "ready");
}

for (const [name, source] of Object.entries(programs)) {
  test(`from the wrong letter to its cause in ${name}`, async ({ panel }) => {
    const { app } = panel;
    const keys = app.page.keyboard;
    await app.load("4\njooi\n");
    await debug(panel, name, source);

    await test.step("it opens on the wrong letter, in the editor and in the picture", async () => {
      await atLine(app, 11);
      await expect(row(app, "variables", "i")).toHaveAttribute("data-value", "2");
      await expect(app.page.locator(".cm-debugLine")).toHaveText(source.split("\n")[10]);
      await expect(app.$("trace-output").locator(".wrong.printing")).toHaveText("o");
      await expect(app.$("trace-expected")).toHaveText("jOOi");
      await expect(app.$("trace-input")).toHaveText("4 jooi");
      await app.atStep(3);
      await app.page.setViewportSize({ width: 1366, height: 650 });
      for (const part of [app.view, app.caption]) await expect(part).toBeInViewport({ ratio: 1 });
    });

    await test.step("a value leads to its last write, and a printed letter to its statement", async () => {
      await lastWrite(app, "reads", "s[2]");
      await atLine(app, 4);
      await keys.press("Backspace");
      await atLine(app, 11);
      await app.$("trace-output").getByText("O", { exact: true }).click();
      await expect(row(app, "variables", "i")).toHaveAttribute("data-value", "1");
      await lastWrite(app, "reads", "s[1]");
      await atLine(app, 8);
      await expect(row(app, "reads", "s[2]")).toContainText("o");
      await expect(row(app, "writes", "s[1]")).toContainText("O");
    });

    await test.step("breakpoints, the keys and the timeline", async () => {
      await app.$("trace-first").click();
      await expect(app.$("trace")).toHaveAttribute("data-moment", "0");
      await lineNumber(app, 8).click();
      await keys.press("F8");
      await atLine(app, 8);
      await keys.press("F11");
      await atLine(app, 2);
      await expect(app.$("trace-stack").getByRole("button")).toHaveText([/capital/, /Line 8/]);
      await keys.press("Shift+F11");
      await atLine(app, 8);
      await keys.press("F10");
      await atLine(app, 9);
      await keys.press("F10");
      await expect(row(app, "variables", "pairs")).toHaveAttribute("data-changed");
      await keys.press("Alt+F8");
      await atLine(app, 8);
      await lineNumber(app, 8).click();
      await app.$("trace-timeline").fill("2");
      await app.$("trace-next").click();
      await expect(app.$("trace")).toHaveAttribute("data-moment", "3");
    });

    await test.step("an edit marks the recording as old", async () => {
      await app.page.locator(".cm-content").press("Enter");
      await expect(app.$("trace-outdated")).toBeVisible();
      await expect(app.page.locator(".cm-debugLine")).toHaveCount(0);
    });
  });
}

test("an endless loop opens inside the loop", async ({ panel }) => {
  await debug(panel, "a.c", "int main() {\n  unsigned i = 0;\n  while (i != 3)\n    i += 2;\n}\n");
  await expect(panel.app.$("trace")).toHaveAttribute("data-line", /^[34]$/);
});

test("a time-out marks its hottest line, and its recording offers a smaller input", async ({ panel }) => {
  const { app } = panel;
  const source = `#include <stdio.h>
int n, q, at; char row[1000001], beats[128] = {['P'] = 'H', ['H'] = 'F', ['F'] = 'P'};
int main() {
  scanf("%d %d %s", &n, &q, row);
  do {
    char winner = row[0];
    for (int i = 1; i < n; i++) if (row[i] == beats[winner]) winner = row[i];
    putchar(winner);
  } while (q-- && scanf("%d", &at) && scanf(" %c", &row[at - 1]));
}
`;
  await app.tab("PHF").click();
  await panel.pick("slow.c", source);
  expect(await panel.press("program-test")).toBe("time");
  await expect(app.$("program-outcome")).toContainText("Line 7 runs about N·Q times");
  await expect(app.page.locator(".cm-line").nth(6).locator(".cm-lintRange").first()).toBeVisible();
  await app.$("program-debug-case").click();
  await expect(app.$("trace-notes")).toContainText("still running");
  await app.$("trace-smaller").click();
  await expect(app.$("trace-where")).toContainText("The output is right");
  await expect(app.$("trace-smaller")).toBeHidden();
});

test("the debugger suits axe and a phone, and gives no answer away in practice", async ({ panel }) => {
  const { app } = panel;
  const wide = app.page.viewportSize();
  await app.load("4\njooi\n");
  await debug(panel, "a.py", programs["a.py"]);
  await row(app, "variables", "s").locator("[data-action=open]").click();
  await expect(row(app, "variables", "[2]")).toBeVisible();
  expect(await violationsIn(app.page)).toEqual([]);

  await app.page.setViewportSize(phone.viewport);
  await app.page.emulateMedia({ colorScheme: "dark" });
  expect(await violationsIn(app.page)).toEqual([]);
  expect(await app.$("side").evaluate((side) => side.scrollWidth - side.clientWidth)).toBe(0);
  await app.page.setViewportSize(wide);
  await app.page.emulateMedia({ colorScheme: "light" });

  await app.$("workspace-leave").click();
  await app.$("practice-start").click();
  await app.$("program-jump").click();
  await app.$("program-debug").click();
  await app.$("trace-last").click();
  await expect(app.$("trace-step")).toHaveText("Answering step 4");
  await expect(app.$("trace-expected")).toBeHidden();
  await app.atStep(0);
  await app.$("workspace-leave").click();
  await app.$("practice-leave").click();
});

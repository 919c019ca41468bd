// The program panel itself. program*.spec.js test what runs beneath it.

import axe from "axe-core";
import { phf } from "./support/inputs.js";
import { expect, phone, test } from "./support/test.js";

const source = "n = int(input())\ns = input()\nprint(s.replace('jj', 'JJ').replace('oo', 'OO'))\n";
const crashing = "n = int(input())\ns = input()\nprint('<i>' + s[n])\n";

const editor = (app) => app.$("program-editor").getByRole("textbox");
const holds = (app, text) => expect(app.page.locator(".cm-line")).toHaveText(text.split("\n"));

async function testProgram(app, verdict) {
  await app.$("program-test").click();
  await expect(app.$("program-report")).toHaveAttribute("data-verdict", verdict, { timeout: 150_000 });
}

async function pasteProgram(app, text) {
  await app.$("program-jump").click();
  await expect(app.page.locator(".cm-content")).toBeFocused();
  await app.paste(text, editor(app));
}

test("paste, one button, the failing case and back", async ({ app }) => {
  await app.tab("JOI Editor").click();
  await app.input.fill("2\njj\n");
  await pasteProgram(app, source);
  await expect(app.$("program-language")).toHaveValue(".py");
  await expect(app.$("program-supply")).toContainText(/\d+ MB/);
  await testProgram(app, "wrong");
  await expect(app.$("program-report")).toHaveAttribute("data-score", "0");
  await expect(app.$("program-show")).toBeInViewport();

  await app.$("program-show").click();
  await expect(app.input).toHaveValue("2\nii\n");
  await expect(app.verdict).toHaveAttribute("data-verdict", "wrong");
  await expect(app.view).toBeInViewport({ ratio: 1 });
  await app.page.keyboard.press("ControlOrMeta+z");
  await expect(app.input).toHaveValue("2\njj\n");
  await app.$("program-run").click();
  await expect(app.mine).toHaveValue("JJ\n");
  await expect(app.verdict).toHaveAttribute("data-verdict", "accepted");

  await editor(app).press("ControlOrMeta+End");
  await app.page.keyboard.type("# f?");
  await expect(app.$("program-report")).toHaveAttribute("data-state", "idle");
  await expect(app.$("program-report")).not.toHaveAttribute("data-verdict");
  await app.$("program-starter").click();
  await app.page.keyboard.press("ControlOrMeta+z");
  await holds(app, `${source}# f?`);
  await app.reload();
  await holds(app, `${source}# f?`);
  await editor(app).press("Escape");
  await app.page.keyboard.press("Tab");
  await expect(app.$("program-test")).toBeFocused();
});

test("a source from outside", async ({ app, onDisk, stranger }) => {
  await test.step("a source given as an input is offered, and one dropped on the panel is taken", async () => {
    await app.paste(source);
    await expect(app.input).toHaveValue(phf.input);
    await app.$("stray-take").click();
    await holds(app, source);
    await app.drop({ files: [await onDisk("a.py", crashing)] }, app.$("program-editor"));
    await holds(app, crashing);
    await app.$("recent-open").click();
    await expect(app.page.locator("#recent-list li")).toHaveText([/Python/, /Python/]);
    await app.page.keyboard.press("Escape");
  });

  await test.step("a link carries the program only if chosen, and it waits for a click", async () => {
    const plain = await app.share();
    await app.$("share-program").check();
    await expect(app.$("share-link")).toHaveValue(/#l\.UlNMA[g-v]/); // RSL, version 2
    expect(plain).toMatch(/#l\.UlNMA[Q-Za-f]/);

    await stranger.open(await app.$("share-link").inputValue());
    await holds(stranger, crashing);
    await expect(stranger.$("program-visiting")).toBeVisible();
    await expect(stranger.$("program-report")).toHaveAttribute("data-state", "idle");
    expect(stranger.page.workers()).toHaveLength(1);
  });
});

test("a report suits axe and a phone, in every language and theme", async ({ app }) => {
  await app.page.evaluate(axe.source);
  await app.tab("JOI Editor").click();
  await pasteProgram(app, crashing);
  await testProgram(app, "crash");
  await expect(app.page.locator("i")).toHaveCount(0);
  await app.$("program-outcome").getByRole("button").click();
  await expect(app.page.locator(".cm-activeLine")).toContainText("s[n]");
  await app.page.locator("#program-table summary").click();

  const inspect = async (stop) => {
    const { violations } = await app.page.evaluate(() => globalThis.axe.run({ preload: false }));
    expect
      .soft(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].target}`),
        stop,
      )
      .toEqual([]);
    expect.soft((await app.page.content()).match(/.{0,40}(⟦|\{\w+[}|]).{0,40}/), stop).toBeNull();
    const overflow = await app.page.locator("html").evaluate((page) => page.scrollWidth - page.clientWidth);
    expect.soft(overflow, stop).toBe(0);
  };
  await inspect("en, light, wide");
  await app.page.setViewportSize(phone.viewport);
  await app.$("theme").selectOption("dark");
  for (const language of ["ro", "fi"]) {
    await app.$("language").selectOption(language);
    await inspect(`${language}, dark, narrow`);
  }
  await app.$("recent-open").click();
  await inspect("recent work");
});

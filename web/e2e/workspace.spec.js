// The workspace. program*.spec.js test what runs beneath it.

import axe from "axe-core";
import { phf } from "./support/inputs.js";
import { underTimeLimit } from "./support/program.js";
import { expect, phone, test } from "./support/test.js";

const source = "n = int(input())\ns = input()\nprint(s.replace('jj', 'JJ').replace('oo', 'OO'))\n";
const crashing = "n = int(input())\ns = input()\nprint('<i>' + s[n])\n";

const laptop = { width: 1366, height: 650 };
test.use({ viewport: laptop });

const pane = (app, name) => app.$("panes").locator(`[data-pane="${name}"]`);
const editor = (app) => app.$("program-editor").getByRole("textbox");
const holds = (app, text) => expect(app.page.locator(".cm-line")).toHaveText(text.split("\n"));

const gets = (app, verdict) =>
  expect(app.$("program-report")).toHaveAttribute("data-verdict", verdict, { timeout: 150_000 });

async function testProgram(app, verdict) {
  await app.$("program-test").click();
  await gets(app, verdict);
}

async function inSight(app, ...ids) {
  for (const id of ids) await expect(app.$(id), id).toBeInViewport({ ratio: 1 });
}

async function pasteProgram(app, text) {
  await app.$("program-jump").click();
  await expect(app.page.locator(".cm-content")).toBeFocused();
  await app.paste(text, editor(app));
}

test("the workspace has an address, room for code, and ways back", async ({ blank: app, baseURL }) => {
  const requests = [];
  app.page.on("request", (request) => requests.push(request.url()));
  await app.open();
  expect(requests.join()).not.toContain("editor");

  const line = `# ${"x".repeat(78)}`;
  await pasteProgram(app, `${source}${`${line}\n`.repeat(21)}`.trimEnd());
  await expect(app.page).toHaveURL(`${baseURL}#phf/program`);
  await expect(app.page.locator(".cm-line")).toHaveCount(24);
  const scroller = app.page.locator(".cm-scroller");
  const overflow = () =>
    scroller.evaluate((e) => e.scrollWidth - e.clientWidth + e.scrollHeight - e.clientHeight);
  expect(await overflow()).toBe(0);
  await inSight(app, "program-editor", "input", "program-expected", "view");

  await test.step("the font size and the divider are remembered", async () => {
    await app.$("font-larger").click();
    await app.$("divider").hover();
    await app.page.mouse.down();
    await app.page.mouse.move(500, 300);
    await app.page.mouse.up();
    await app.$("divider").press("ArrowRight");
    await app.reload();
    await expect(scroller).toHaveCSS("font-size", "14px");
    await expect(app.$("divider")).toHaveAttribute("aria-valuenow", "38");
    expect(Math.round((await app.$("program-editor").boundingBox()).width / 10)).toBe(51);
  });

  await test.step("Ctrl+S and the button download the source", async () => {
    expect((await app.save("program-save")).content.toString()).toContain(source);
    const [download] = await Promise.all([
      app.page.waitForEvent("download"),
      editor(app).press("ControlOrMeta+s"),
    ]);
    expect(download.suggestedFilename()).toBe("phf.py");
  });

  await pane(app, "statement").click();
  await expect(app.$("statement-rules")).toBeInViewport();
  await app.$("workspace-leave").click();
  await expect(app.page).toHaveURL(`${baseURL}#phf`);
  await inSight(app, "input", "my-output", "statement-rules");
  await app.page.goBack();
  await expect(app.$("workspace")).toBeVisible();
});

test("from a paste to full marks: the failing case, prints, the list and the versions", async ({ app }) => {
  await app.tab("JOI Editor").click();
  await app.input.fill("2\njj\n");
  await app.$("program-jump").click();
  await expect(app.page.locator(".cm-content")).toBeFocused();
  await app.page.keyboard.press("Enter");
  await app.paste(`\`\`\`python\n${source}\`\`\`\n`, editor(app));
  await expect(app.$("program-language")).toHaveValue(".py");
  await expect(app.$("program-notices")).not.toBeEmpty();
  await expect(app.$("program-supply")).toContainText(/\d+ MB/);

  await test.step("a failure opens at once, with its difference and its picture", async () => {
    await testProgram(app, "wrong");
    await expect(app.$("program-report")).toHaveAttribute("data-score", "0");
    await expect(app.input).toHaveValue("2\nii\n");
    await expect(app.$("program-stdout").locator("mark")).toContainText("i");
    await expect(app.$("program-expected")).toHaveText("II");
    await app.atStep(2);
    await inSight(app, "input", "program-stdout", "program-stderr", "program-expected");
    await expect(app.view).toBeInViewport({ ratio: 0.8 });
    await app.$("program-show").click();
    await expect(app.verdict).toHaveAttribute("data-verdict", "wrong");
    await inSight(app, "view", "play");
    await pane(app, "result").click();
  });

  await test.step("a square opens its test, and Undo leads back", async () => {
    await app.page.locator('[data-suite-test][data-mark="wrong"]').first().click();
    await expect(app.input).not.toHaveValue("2\nii\n");
    await app.$("undo").click();
    await expect(app.input).toHaveValue("2\nii\n");
  });

  const mended = `import sys\n${source.replace("'OO')", "'OO').replace('ii', 'II')")}print('n is', n, file=sys.stderr)\n`;
  await test.step("prints stay in sight, and stay while typing", async () => {
    await editor(app).press("ControlOrMeta+a");
    await app.paste(mended, editor(app));
    await app.page.keyboard.press("ControlOrMeta+Enter");
    await gets(app, "accepted");
    await app.page.keyboard.type("# f?");
    await expect(app.$("program-report")).not.toHaveAttribute("data-verdict");
    await expect(app.$("program-outcome")).toContainText("earlier version");
    await expect(app.$("program-stderr")).toHaveText("n is 2");
    await expect(app.$("program-stdout")).toHaveText("II");
    await expect(app.mine).toHaveValue("");
  });

  await test.step("one key runs the list", async () => {
    await app.input.fill("3\nooo\n");
    await app.$("program-add-case").dblclick();
    await app.page.keyboard.press("ControlOrMeta+Shift+Enter");
    await gets(app, "accepted");
    const cases = app.$("program-cases").getByRole("button");
    await expect(cases.last()).toHaveAttribute("aria-pressed", "true");
    await expect(cases.locator('[data-mark="accepted"]')).toHaveCount(await cases.count());
  });

  await test.step("a key leaves a Test running, and each tested version can be brought back", async () => {
    await app.$("program-test").click();
    await editor(app).press("!");
    await expect(app.$("program-outcome")).toContainText(/earlier version.*100/, { timeout: 150_000 });
    await app.reload();
    await holds(app, `${mended}# f?!`);
    await pane(app, "versions").click();
    const versions = app.$("versions-list").getByRole("button");
    await expect(versions).toHaveText([/joi\.py.*open now/, /100 points/, /0 points/]);
    await versions.last().click();
    await expect(editor(app)).not.toContainText("II");
    await app.$("program-starter").click();
    await app.page.keyboard.press("ControlOrMeta+z");
    await expect(editor(app)).toContainText("replace");
  });
  await editor(app).press("Escape");
  await app.page.keyboard.press("Tab");
  await expect(app.page.locator("#program-more summary")).toBeFocused();
});

test("prints are kept beside an output file, and at a time-out", async ({ app }) => {
  await app.tab("Rps").click();
  await pasteProgram(
    app,
    "open('rps.in').read()\nprint('here')\nopen('rps.out', 'w').write('PPP\\nPPP\\n')\n",
  );
  await app.$("program-run").click();
  await gets(app, "wrong");
  await expect(app.$("program-stdout")).toHaveText("here");
  await expect(app.$("program-file-output")).toHaveText("PPP\nPPP");
  await inSight(app, "input", "program-file-output", "program-stdout", "program-stderr", "program-expected");
  await editor(app).press("ControlOrMeta+End");
  await app.page.keyboard.insertText("print('looping')\nwhile True: pass");
  await underTimeLimit(app, 0.5, await app.input.inputValue(), async () => {
    await app.$("program-run").click();
    await gets(app, "time");
    await expect(app.$("program-stdout")).toContainText("looping");
  });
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
    await expect(stranger.$("workspace")).toBeVisible();
    await expect(stranger.$("program-visiting")).toBeVisible();
    await expect(stranger.$("program-report")).toHaveAttribute("data-state", "idle");
    expect(stranger.page.workers()).toHaveLength(1);
  });
});

test("the workspace suits axe and a phone, in every language and theme", async ({ app }) => {
  await app.page.evaluate(axe.source);
  await app.tab("JOI Editor").click();
  await pasteProgram(app, crashing);
  await testProgram(app, "crash");
  await expect(app.page.locator("i")).toHaveCount(0);
  await app.$("program-outcome").getByRole("button").click();
  await expect(app.page.locator(".cm-activeLine")).toContainText("s[n]");
  await app.page.locator("#program-score summary").click();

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
  await app.$("theme").selectOption("dark");
  for (const [language, panes] of Object.entries({
    ro: ["code", "picture", "versions"],
    fi: ["result", "statement"],
  })) {
    await app.page.setViewportSize(laptop);
    await app.$("language").selectOption(language);
    await app.page.setViewportSize(phone.viewport);
    for (const name of panes) {
      await pane(app, name).click();
      await inspect(`${language}, dark, narrow, ${name}`);
    }
    await expect(pane(app, "versions")).toBeInViewport({ ratio: 1 });
  }
  await app.$("recent-open").click();
  await inspect("recent work");
});

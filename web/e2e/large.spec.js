import { file, generated, largeRps, millionLines, millionPlayers, rps } from "./support/inputs.js";
import { expect, test } from "./support/test.js";

const row = (viewer, line) => viewer.locator(`[data-line="${line}"]`);

async function inSight(locator) {
  await expect(locator).toBeInViewport({ ratio: 0.9 });
}

test("the million-line test is pasted, previewed, copied and downloaded whole", async ({ app }) => {
  const { input, answer } = millionLines();
  const preview = app.$("input-preview");
  await app.paste(input);
  await expect(app.$("input-preview-size")).toHaveText("1,000,001 lines, 2,000,014 bytes");
  await app.solved();
  await app.selected("Rps");
  await expect(app.input).toHaveValue("");
  await app.savesAnswer(answer);
  await app.$("copy-output").click();
  await expect(app.$("output-remark")).toHaveText("Copied.");
  expect((await app.clipboard()) === answer, "the clipboard holds the whole answer").toBe(true);

  const lines = input.split("\n");
  for (const line of [1, 654_321, 1_000_001, 2]) {
    await app.enter(app.$("input-preview-line"), line);
    await inSight(row(preview, line));
    await expect(row(preview, line)).toHaveText(lines[line - 1]);
  }
  await preview.press("End");
  await inSight(row(preview, 1_000_001));
  await app.$("input-preview-line").press("Enter");
  await inSight(row(preview, 2));
  expect(await app.page.locator(".rows > span").count()).toBeLessThan(1000);

  await app.paste(rps.input);
  await app.solved(rps.answer);
  await expect(app.input).toHaveValue(rps.input);
  await expect(preview).toBeHidden();
});

test("previews", async ({ app }) => {
  await test.step("the previews follow the step, and a click on a row goes to its step", async () => {
    const { input, answer } = largeRps();
    await app.load(input);
    await app.enter(app.$("go-to-step"), 1500);
    await expect(row(app.$("input-preview"), 1501).locator("mark")).toHaveText(input.split("\n")[1500]);
    await expect(row(app.output, 1500).locator("mark")).toHaveText(answer.split("\n")[1499]);
    await inSight(row(app.$("input-preview"), 1501));
    await inSight(row(app.output, 1500));
    await row(app.$("input-preview"), 1502).click();
    await app.atStep(1501);
    await row(app.output, 1499).click();
    await app.atStep(1499);
  });

  await test.step("the preview reaches the end of a line of a million letters", async () => {
    const { input, answer } = millionPlayers();
    const preview = app.$("input-preview");
    await app.load(input);
    await app.savesAnswer(answer);
    await app.enter(app.$("input-preview-line"), 3);
    await inSight(row(preview, 3));
    const lastPiece = row(preview, 3).locator("xpath=preceding-sibling::*[1]");
    await inSight(lastPiece);
    const shown = await lastPiece.textContent();
    expect(shown).toMatch(/^[PHF]+\n$/);
    expect(`${input.split("\n")[1].slice(-200)}\n`.slice(-shown.length)).toBe(shown);
  });

  await test.step("a large UTF-16 file is previewed as text", async () => {
    const { input, answer } = largeRps();
    await app.load(Buffer.from(`\ufeff${input.replaceAll("\n", "\r\n")}`, "utf16le"));
    await app.savesAnswer(answer);
    await expect(app.$("input-preview").locator("mark")).toHaveText(input.slice(-7, -1));
  });

  await test.step("no row is cut off at the right, whatever the width", async () => {
    await app.load(generated("rps --n 200 --k 200").input);
    const overflows = () =>
      app.page
        .locator(".rows > span")
        .evaluateAll((rows) => rows.some((row) => row.scrollWidth > row.clientWidth));
    for (const width of [1440, 360, 900]) {
      await app.page.setViewportSize({ width, height: 900 });
      await expect.poll(overflows).toBe(false);
    }
  });
});

test("replacing a large text", async ({ app }) => {
  await test.step("large text that a tool fills or inserts never enters the textarea", async () => {
    const [filled, inserted] = [largeRps(), generated("phf --preset subtask1")];
    await app.input.fill(filled.input);
    await app.selected("Rps");
    await app.solved();
    await app.savesAnswer(filled.answer);
    await app.input.focus();
    await app.page.keyboard.insertText(inserted.input);
    await app.selected("PHF");
    await app.solved();
    await app.savesAnswer(inserted.answer);
    await expect(app.input).toHaveValue("");
    await app.input.evaluate((area, text) => {
      area.value = text;
      area.dispatchEvent(new Event("input"));
    }, filled.input);
    await app.selected("Rps");
    await expect(app.input).toHaveValue("");
  });

  await test.step("a whole input or Clear replaces a large one, and undo brings it back", async () => {
    await app.load(largeRps().input);
    await app.input.fill("2\noo");
    await app.solved("OO\n");
    await app.$("input-file").setInputFiles(file(largeRps().input));
    await app.atStep(3000);
    await app.$("input-clear").click();
    await expect(app.$("input-preview")).toBeHidden();
    await app.$("undo").click();
    await app.atStep(3000);
    await inSight(row(app.$("input-preview"), 3001));
  });
});

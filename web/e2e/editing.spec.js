import { generated, largeRps, millionLines, millionPlayers, phf } from "./support/inputs.js";
import { expect, test } from "./support/test.js";

const row = (app, line, box = "input") => app.$(`${box}-preview`).locator(`[data-line="${line}"]`);

/** Unlike toBe, this prints no megabytes when it fails. */
async function holds(app, input) {
  const { content } = await app.save("download-input");
  expect(content.equals(Buffer.from(input)), "the download is the expected input").toBe(true);
}

async function pressAll(app, ...keys) {
  for (const key of keys) await app.page.keyboard.press(key);
}

const withLine = (text, line, content) =>
  text
    .split("\n")
    .with(line - 1, content)
    .join("\n");

test("mending a large input", async ({ app }) => {
  await test.step("an error in a large input is mended where it stands", async () => {
    const { input } = generated("phf --preset subtask1");
    for (const [broken, typed] of [
      ["1255 X", "P"],
      ["15000 P", "1255"],
      ["1255", " P"],
    ]) {
      await app.paste(withLine(input, 2345, broken));
      await app.status.getByRole("button").click();
      await app.page.keyboard.type(typed);
      await app.solved();
      await holds(app, withLine(input, 2345, "1255 P"));
    }
  });

  await test.step("a letter of a very long line is changed by mouse, and line ends stay", async () => {
    const input = millionPlayers().input.replaceAll("\n", "\r\n");
    await app.load(input);
    await holds(app, input);
    await app.enter(app.$("input-preview-line"), 2);
    const { x, y, width, height } = await row(app, 2).locator("mark").boundingBox();
    const letter = width / (await row(app, 2).textContent()).length;
    await app.page.mouse.move(x + 3 * letter, y + height / 2);
    await app.page.mouse.down();
    await app.page.mouse.move(x + 5 * letter, y + height / 2);
    await app.page.mouse.up();
    await app.page.keyboard.type("ph");
    await app.solved();
    const at = input.indexOf("\n") + 4;
    await holds(app, `${input.slice(0, at)}ph${input.slice(at + 2)}`);
  });
});

test("between small and large", async ({ app }) => {
  await test.step("going to an error in a small input selects all of it, and never a line break", async () => {
    for (const [broken, typed] of [
      ["15 F", "4"],
      ["4", " F"],
    ]) {
      await app.input.fill(withLine(phf.input, 4, broken));
      await app.status.getByRole("button").click();
      await app.page.keyboard.type(typed);
      await expect(app.input).toHaveValue(phf.input);
    }
  });

  await test.step("typing goes on across the line between small and large, both ways", async () => {
    const input = `1000 1 2 1\n${"P\n".repeat(999)}`;
    await app.input.fill(input);
    await pressAll(app, "ControlOrMeta+End", "R", "Enter", "S");
    await expect(row(app, 1002)).toHaveText("S");
    await pressAll(app, "Backspace", "Backspace", "Backspace", "S");
    await expect(app.input).toHaveValue(`${input}S`);
    await app.solved();
  });

  await test.step("a key never replaces a large text, but a whole input does", async () => {
    const { input, answer } = largeRps();
    await app.load(input);
    await app.mine.fill(answer);
    await app.mine.press("x");
    await expect(row(app, 1, "my-output")).toHaveText(`x${answer.slice(0, 6)}`);
    await app.page.keyboard.press("ControlOrMeta+z");
    await expect(app.verdict).toHaveAttribute("data-verdict", "accepted");

    await app.$("copy-input").click();
    await expect(app.$("input-remark")).toHaveText("Copied.");
    expect(await app.clipboard()).toBe(input);
    await app.paste(phf.input, app.$("input-part"));
    await expect(app.input).toHaveValue(phf.input);
  });
});

test("a million lines", async ({ app }) => {
  await test.step("lines of a million are changed, added and removed, and undone", async () => {
    const { input } = millionLines();
    const lines = input.split("\n");
    await app.load(input);
    await app.enter(app.$("input-preview-line"), 654_321);
    await expect(row(app, 654_321).locator("mark")).toHaveText(lines[654_320]);
    await pressAll(app, "Tab", "Shift+ArrowDown", "Shift+ArrowDown", "Delete", "R", "Enter", "S", "Enter");
    await app.solved();
    await holds(app, lines.toSpliced(654_320, 2, "R", "S").join("\n"));
    await expect(row(app, 654_322)).toBeInViewport();

    await row(app, 654_321).click();
    await pressAll(app, "Home", "ControlOrMeta+Shift+End", "ControlOrMeta+x");
    await expect(app.$("input-preview-size")).toContainText("654,320 lines");
    await pressAll(app, "ControlOrMeta+v");
    await expect(app.$("input-preview-size")).toContainText("1,000,001 lines");
    await pressAll(app, ...Array(3).fill("ControlOrMeta+z"));
    await holds(app, input);
  });

  await test.step("a notch of the wheel skips no line", async () => {
    await app.solved(); // the picture brings its own line into sight
    await app.idle();
    await app.enter(app.$("input-preview-line"), 500_000);
    const inSight = () =>
      app.$("input-preview").evaluate((viewer) => {
        const { top, bottom } = viewer.getBoundingClientRect();
        return [...viewer.querySelectorAll("[data-line]")]
          .filter(
            (row) => row.getBoundingClientRect().top >= top && row.getBoundingClientRect().bottom <= bottom,
          )
          .map((row) => Number(row.dataset.line));
      });
    await app.$("input-preview").hover();
    for (const notch of [100, 120, 240]) {
      const before = await inSight();
      await app.page.mouse.wheel(0, notch);
      await expect.poll(async () => (await inSight())[0]).toBeGreaterThan(before[0]);
      expect((await inSight())[0]).toBeLessThanOrEqual(before.at(-1) + 1);
    }
  });
});

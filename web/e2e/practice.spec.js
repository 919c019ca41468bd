import { phf } from "./support/inputs.js";
import { expect, test } from "./support/test.js";

const ending = (app) => app.page.evaluate(() => location.search + location.hash);

test("practice hides what it should, and shows each step after its prediction", async ({ blank: app }) => {
  await app.page.goto("./?practice");
  await app.state("solved");
  const page = await app.$("app").textContent();
  for (const spoiler of ["wins the tournament with", "egment tree", "Lesson"])
    expect(page).not.toContain(spoiler);
  await expect(app.output).toHaveText("");
  await expect(app.$("practice")).toContainText("not locked");

  await app.page.locator('[data-letter="P"]').click();
  await app.atStep(0);
  await expect(app.$("practice-feedback")).toContainText("P is right");
  await expect(app.$("practice-question")).toContainText("Change 1 of 3: 5 H");
  await app.page.keyboard.press("Enter");
  await app.atStep(1);
  await expect(app.$("practice-feedback")).toContainText("not P, but H.At this step player 5 wins");
  await expect(app.output).toHaveText("PH");
  for (const step of [2, 3]) {
    await app.$("practice-skip").click();
    await app.atStep(step);
  }
  await expect(app.$("practice-question")).toHaveText("That was all: 1 of 4 right.");
  await app.$("practice-again").click();
  await expect(app.output).toHaveText("");

  await app.$("present").click();
  await expect(app.input).toBeHidden();
  await app.page.keyboard.press("f");
  await expect(app.$("practice-feedback")).toContainText("not F, but P");
  await app.$("practice-skip").click();
  await app.atStep(1);
  await app.$("present").click();

  await app.tab("Rps").click();
  await app.enter(app.$("practice-guess"), "pp");
  await expect(app.$("practice-feedback")).toContainText("exactly 3 letters");
  await expect(app.$("practice-guess")).toHaveValue("pp");
  await app.enter(app.$("practice-guess"), "rrr");
  await expect(app.$("practice-feedback")).toContainText("also scores 2, but PPP comes first");
  await expect(app.$("practice-guess")).toHaveValue("");
  expect(await ending(app)).toBe("?practice#rps");
});

test("the address follows the tab and practice, and adds nothing to the history", async ({ blank: app }) => {
  await app.open("./#joi");
  await app.selected("JOI Editor");
  const entries = await app.page.evaluate(() => history.length);
  await app.tab("PHF").click();
  await app.$("practice-start").click();
  await expect(app.$("practice-question")).toBeFocused();
  expect(await ending(app)).toBe("?practice#phf");
  await app.$("practice-leave").click();
  await app.solved(phf.answer);
  expect(await ending(app)).toBe("#phf");
  expect(await app.page.evaluate(() => history.length)).toBe(entries);
  await app.page.goto("./#rps");
  await app.selected("Rps");
});

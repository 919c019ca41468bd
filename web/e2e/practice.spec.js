import { phf } from "./support/inputs.js";
import { expect, phone, test } from "./support/test.js";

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
  await expect(app.$("practice-tally")).toHaveText("1 right, 1 wrong, 2 skipped");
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

test.describe("on a phone", () => {
  test.use(phone);

  test("homework is set, answered across a reload, and handed in", async ({ app, stranger }) => {
    await stranger.open(app.page.url());
    await stranger.mine.fill(phf.answer);
    await stranger.share();
    await stranger.$("share-practice").check();
    await expect(stranger.$("share-link")).toHaveValue(/\?practice#/);
    await app.page.goto(await stranger.$("share-link").inputValue());

    const [question, letter] = [app.$("practice-question"), app.page.locator('[data-letter="P"]')];
    await expect(question).toContainText("PHFPP");
    await expect(letter).toBeInViewport({ ratio: 1 });
    await expect(app.mine).toHaveValue("");
    await letter.dblclick({ delay: 100 });
    await app.idle();
    await expect(question).toContainText("Change 1 of 3");
    for (let held = 0; held < 3; held++) {
      await app.page.keyboard.down("f");
      await app.idle();
    }
    await app.page.keyboard.up("f");
    await app.$("practice-student").fill("Ană Pop");
    await app.reload();
    await expect(question).toContainText("Change 2 of 3");

    await app.$("practice-hand-in").click();
    await expect(app.$("share-link")).toBeInViewport();
    expect((await app.save("share-file")).name).toBe("phf-Ană-Pop.ringside");
    await stranger.page.goto(await app.$("share-link").inputValue());
    await expect(stranger.$("practice-tally")).toHaveText("1 right, 1 wrong, 0 skipped");
    await expect(stranger.$("practice-student")).toHaveValue("Ană Pop");
    await expect(stranger.$("practice-feedback")).toContainText("not F, but H");
  });
});

test("an embedded practice of 30 players can be read", async ({ app }) => {
  const row = "PHFFHP".repeat(5);
  await app.input.fill(`30 2\n${row}\n30 H\n1 F\n`);
  await app.solved();
  const { hash } = new URL(await app.share());
  await app.page.setViewportSize({ width: 800, height: 640 });
  await app.page.goto(`./embed.html?practice${hash}`);
  await expect(app.$("practice-question")).toContainText(row);
  await app.page.locator('[data-letter="F"]').click();
  await app.atStep(0);
  await app.idle();
  await expect(app.view).toBeInViewport({ ratio: 1 });
  const scale = await app.view
    .locator("svg")
    .first()
    .evaluate((svg) => svg.getScreenCTM().a);
  expect(scale).toBeGreaterThan(0.95);
  await app.reload();
  await expect(app.$("practice-question")).toContainText("Change 1 of 2");
});

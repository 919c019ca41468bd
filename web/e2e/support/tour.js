// Takes the page through every view and state, in any language.

import { expect } from "@playwright/test";
import { generated, joi, linkTo, phf, rps } from "./inputs.js";
import { phone } from "./test.js";

/** Calls inspect with the name of each stop. */
export async function tour(app, inspect) {
  const { page } = app;
  const stop = async (name) => {
    await app.idle();
    await inspect(name);
  };
  const chooseView = (name) => page.locator(`#views [data-tab="${name}"]`).click();

  await app.mine.fill(phf.answer);
  await app.openGenerator();
  await app.enter(app.$("seed"), "x");
  await stop("tournament, accepted output, refused recipe");
  await app.openGenerator();

  await app.mine.fill("P H F P");
  await chooseView("tree");
  await stop("segment tree, whitespace verdict");

  await app.$("hint-next").click();
  await app.$("solution-title").click();
  await app.$("lesson-open").click();
  await expect(app.$("lesson-code")).toHaveAttribute("data-line");
  await stop("lesson, hint, solution");

  await app.$("practice-start").click();
  await page.locator('[data-letter="F"]').click();
  await app.atStep(0);
  await stop("practice, wrong prediction");
  await app.$("practice-leave").click();

  await app.load(rps.input);
  await app.mine.fill("PPP\nPPP\n");
  await app.verdict.getByRole("button").click();
  await stop("championship, wrong output");

  await app.load(generated("rps --n 900 --k 20 --w=-2000").input.toLowerCase());
  await chooseView("trie");
  await app.share();
  await expect(app.$("share-upload")).toBeVisible();
  await stop("trie, notice, warning, long link");

  await page.goto(linkTo(page.url(), joi.input));
  await app.solved(joi.answer);
  await stop("keystrokes, someone's link");

  await app.input.fill(`5 3\n${"PHF".repeat(40)}R\n`);
  await stop("error");

  const large = generated("phf --n 100000 --q 40000");
  await app.load(large.input);
  await app.mine.fill(large.answer);
  await page.locator("#view-button-2").click();
  await app.atStep(40_001);
  await stop("large input and output, what-if");

  await app.view.press("?");
  await stop("shortcuts");
  await page.keyboard.press("Escape");

  // A window that fills the screen cannot be resized, so the stage only fills the window.
  await page.evaluate(() => {
    Element.prototype.requestFullscreen = async () => {};
  });
  await app.$("present").click();
  await stop("presentation");
  await app.$("present").click();

  await app.hold("solve");
  await app.input.fill(phf.input);
  await expect(app.$("cancel")).toBeVisible();
  await inspect("working");
  await app.$("cancel").click();
  await stop("cancelled");
}

/** Runs in the page: names what is wider than the room it has. */
function tooWide() {
  const boxes = document.querySelectorAll("html, header, .card, .tabs, .player, button, .story");
  return [...boxes]
    .filter((box) => box.checkVisibility() && box.scrollWidth > box.clientWidth + 1)
    .map((box) => box.id || box.outerHTML.slice(0, 80));
}

// At 200% zoom a window of 1280 by 720 has half as many CSS pixels each way.
const zoomed = { viewport: { width: 640, height: 360 } };

/** No text is missing, and nothing scrolls sideways at 200% zoom or 360 px. The window stays that narrow. */
export async function expectTextsToFit({ page }, stop) {
  expect.soft(await page.content(), stop).not.toMatch(/⟦|\{\w+[}|]/);
  for (const { viewport } of [zoomed, phone]) {
    await page.setViewportSize(viewport);
    expect.soft(await page.evaluate(tooWide), `${stop} at ${viewport.width}`).toEqual([]);
  }
}

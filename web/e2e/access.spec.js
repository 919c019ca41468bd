import { generated, phf, rps } from "./support/inputs.js";
import { expect, phone, test } from "./support/test.js";
import { expectTextsToFit, tour } from "./support/tour.js";
import { violationsIn } from "./support/violations.js";

const still = { contextOptions: { reducedMotion: "reduce" } };

test.describe("light, wide", () => {
  test.use({ colorScheme: "light", ...still });

  test("axe finds no violation in any view or state, and the English texts fit", ({ app, viewport }) =>
    tour(app, async (stop) => {
      expect.soft(await violationsIn(app.page), stop).toEqual([]);
      await expectTextsToFit(app, stop);
      await app.page.setViewportSize(viewport);
    }));
});

test.describe("dark, on a phone", () => {
  test.use({ colorScheme: "dark", ...phone, ...still });

  test("axe finds no violation in any view or state", ({ app }) =>
    tour(app, async (stop) => expect.soft(await violationsIn(app.page), stop).toEqual([])));
});

/** Runs in the page. A textarea's or a file picker's ring is on the box around it. */
function describeFocus() {
  const focused = document.activeElement;
  const ringed = focused.closest(".editor, label.button") ?? focused;
  const { top, bottom } = ringed.getBoundingClientRect();
  const visible = getComputedStyle(ringed).outlineStyle !== "none" && bottom > 0 && top < innerHeight;
  focused.dataset.reached = "";
  return { name: focused.id || focused.textContent, visible, last: focused.matches("#offline-download") };
}

test("Tab reaches every control, and the focus can always be seen", async ({ app }) => {
  await app.openGenerator();
  await app.$("skip").focus();
  await app.page.keyboard.press("Tab");
  await app.page.keyboard.press("Shift+Tab");
  for (let focus; !focus?.last; await app.page.keyboard.press("Tab")) {
    focus = await app.page.evaluate(describeFocus);
    expect(focus.visible, `the focus on ${focus.name}`).toBe(true);
  }
  const controls = ":is(button, input, select, textarea, summary, a):visible";
  await expect(app.page.locator(`${controls}:not([data-reached], :disabled, [tabindex="-1"])`)).toHaveCount(
    0,
  );
});

test("a whole visit works by keyboard alone", async ({ app }) => {
  const { keyboard } = app.page;
  const tabTo = async (locator) => {
    while (!(await locator.evaluate((target) => target === document.activeElement)))
      await keyboard.press("Tab");
  };
  await tabTo(app.$("skip"));
  await keyboard.press("Enter");
  await expect(app.view).toBeFocused();
  await app.reload();

  await tabTo(app.tab("PHF"));
  await keyboard.press("ArrowRight");
  await app.solved(rps.answer);
  await expect(app.tab("Rps")).toBeFocused();
  await tabTo(app.mine);
  await keyboard.type("PPP\nPPP\n");
  await app.idle();
  await tabTo(app.verdict.getByRole("button"));
  await keyboard.press("Space");
  await app.atStep(2);
  await expect(app.view).toBeFocused();
  await tabTo(app.$("last"));
  await keyboard.press("Enter");
  await app.atStep(4);
  await expect(app.$("last")).toBeFocused();
});

/** Runs in the page: collects what changes in a live region that is not switched off. */
function listen() {
  globalThis.heard = [];
  for (const region of document.querySelectorAll('[aria-live], [role="status"], [role="alert"]')) {
    new MutationObserver(() => {
      if (region.ariaLive !== "off") globalThis.heard.push({ id: region.id, text: region.textContent });
    }).observe(region, { childList: true, subtree: true, characterData: true });
  }
}

const heard = (app) => app.page.evaluate(() => globalThis.heard.splice(0));

test("a screen reader hears a step, but of a playback only its end", async ({ app }) => {
  await app.load(generated("phf --n 20 --q 30").input);
  await app.page.evaluate(listen);
  await app.$("first").click();
  await app.idle();
  expect(await heard(app)).toEqual([{ id: "caption", text: expect.stringContaining("Before any change") }]);
  await app.$("speed").selectOption("25");
  await app.$("play").click();
  await app.atStep(30);
  const playback = await heard(app);
  // On a busy machine, one frame may still be on its way when playback ends.
  expect(playback.length).toBeLessThanOrEqual(2);
  expect(playback.at(-1).text).toContain("Change 30");
});

test("a verdict is heard once, not again at each key", async ({ app }) => {
  await app.page.evaluate(listen);
  await app.mine.fill(phf.answer);
  for (const key of ["Backspace", "Enter", "Backspace"]) {
    await app.idle();
    await app.mine.press(key);
  }
  await app.idle();
  expect(await heard(app)).toEqual([{ id: "verdict", text: expect.stringContaining("Accepted") }]);
});

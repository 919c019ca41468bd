import { generated, rps } from "./support/inputs.js";
import { expect, test } from "./support/test.js";

test("the steps' controls", async ({ app }) => {
  await test.step("the buttons, the slider and the field move through the steps", async () => {
    await app.atStep(3);
    await expect(app.$("next")).toBeDisabled();
    for (const [button, step] of Object.entries({ first: 0, next: 1, last: 3, previous: 2 })) {
      await app.$(button).click();
      await app.atStep(step);
      await expect(app.$("step")).toHaveValue(String(step));
      await expect(app.$("go-to-step")).toHaveValue(String(step));
    }
    await expect(app.caption).toContainText("Change 2 turns player 4 from rock (P) to scissors (F)");
    await app.$("step").click({ position: { x: 2, y: 16 } });
    await app.atStep(0);
    await app.$("step").press("ArrowRight");
    await app.atStep(1);
    await app.enter(app.$("go-to-step"), "1e30");
    await app.atStep(3);
    await app.$("go-to-step").blur();
    await expect(app.$("go-to-step")).toHaveValue("3");
  });

  await test.step("? lists the shortcuts", async () => {
    await app.view.press("?");
    await expect(app.page.getByRole("dialog", { name: "Keyboard shortcuts" })).toContainText("Play or pause");
    await app.page.keyboard.press("Home");
    await app.page.keyboard.press("Escape");
    await expect(app.$("shortcuts")).toBeHidden();
    await expect(app.view).toBeFocused();
    await expect(app.$("step")).toHaveValue("3");
    await app.$("help").click();
    await app.$("shortcuts").getByRole("button", { name: "Close" }).click();
    await expect(app.$("shortcuts")).toBeHidden();
  });

  await test.step("presentation mode gives the stage the whole screen", async () => {
    const fullscreen = () => app.page.evaluate(() => document.fullscreenElement !== null);
    const before = await app.view.boundingBox();
    await app.$("present").click();
    await expect.poll(fullscreen).toBe(true);
    await expect(app.input).toBeHidden();
    expect((await app.view.boundingBox()).width).toBeGreaterThan(before.width * 1.3);
    const stage = await app.$("stage").boundingBox();
    expect(stage.height).toBe(await app.page.evaluate(() => innerHeight));
    await expect(app.$("legend")).toBeInViewport({ ratio: 1 });
    await app.page.keyboard.press("ArrowLeft");
    await app.atStep(2);
    await app.page.keyboard.press("Escape");
    await expect.poll(fullscreen).toBe(false);
    await expect(app.input).toBeVisible();
    await app.page.keyboard.press("f");
    await expect(app.$("present")).toHaveAttribute("aria-pressed", "true");
  });
});

test("matches, motion and keys", async ({ app }) => {
  await test.step("the tournament plays match by match", async () => {
    const atMatch = (match) => expect(app.caption).toContainText(`Match ${match}:`);
    await app.$("beat-first").click();
    await expect(app.caption).toContainText("player 2 with paper (H) takes the title from player 1");
    await app.$("beat-next").click();
    await atMatch(2);
    await app.view.press(".");
    await expect(app.caption).toContainText("the lower number, 3, keeps the title");
    await app.view.press(",");
    await atMatch(2);
    await app.$("beat-previous").click();
    await atMatch(1);
    await app.enter(app.$("beat-go-to-step"), 4);
    await atMatch(4);
    await app.$("beat-step").press("ArrowLeft");
    await atMatch(3);
    await app.$("beat-last").click();
    await expect(app.caption).toContainText("Change 3");
    await app.$("speed").selectOption("25");
    for (const play of [() => app.$("beat-play").click(), () => app.view.press("M")]) {
      await app.$("beat-first").click();
      await atMatch(1);
      await play();
      await expect(app.caption).toContainText("Change 3");
    }
  });

  await test.step("changes animate unless reduced motion is asked for", async () => {
    await app.$("previous").click({ delay: 350 }); // a step hard on the heels of another is not animated
    await app.atStep(2);
    const changed = app.view.locator(".pop").first();
    await expect(changed).toHaveCSS("animation-name", "pop");
    await app.page.emulateMedia({ reducedMotion: "reduce" });
    await expect(changed).toHaveCSS("animation-name", "none");
  });

  await test.step("keys move through the steps, but not from a text field", async () => {
    await app.view.focus();
    for (const [key, step] of Object.entries({ Home: 0, ArrowRight: 1, End: 3, ArrowLeft: 2 })) {
      await app.page.keyboard.press(key);
      await app.atStep(step);
    }
    await app.$("step").press("PageUp");
    await app.atStep(1);
    await app.view.press("PageDown");
    await app.atStep(2);
    await app.output.press("PageUp");
    for (const key of ["PageUp", "Home", "ArrowLeft", "Space", "?", "f"]) await app.mine.press(key);
    await app.idle();
    await expect(app.mine).toHaveValue(" ?f");
    await app.atStep(2);
    await expect(app.$("shortcuts")).toBeHidden();
  });
});

test("play runs at the chosen speed, pauses, and stops at the end", async ({ blank: app }) => {
  const { clock } = app.page;
  await clock.install();
  await app.open();
  await app.load(generated("phf --n 20 --q 500").input);
  await clock.pauseAt(Date.now() + 3_600_000);
  await app.$("play").click();
  await app.atStep(0);
  await clock.runFor(2000);
  await app.atStep(2);
  await app.button("Pause").click();
  await clock.runFor(2000);
  await expect(app.$("step")).toHaveValue("2");
  await app.$("speed").selectOption("250");
  await app.view.press("Space");
  await clock.runFor(1000);
  await app.atStep(262);
  await clock.runFor(1000);
  await app.atStep(500);
  await expect(app.$("play")).toHaveAccessibleName("Play");
});

test("the texts and the step", async ({ app }) => {
  await test.step("a step's input and output are highlighted, and a click on either goes there", async () => {
    const inputMark = app.page.locator("#input-marks mark");
    await app.load(rps.input);
    await app.enter(app.$("go-to-step"), 2);
    await expect(inputMark).toHaveText("PPP");
    await expect(app.output.locator('[data-line="2"] mark')).toHaveText("PPS");
    const { x, y, height } = await inputMark.boundingBox();
    await app.page.mouse.click(x + 10, y + height / 2 + 20);
    await app.atStep(3);
    await app.output.locator('[data-line="1"]').click();
    await app.atStep(1);
    await expect(inputMark).toHaveText("RSP");
  });

  await test.step("a click on a letter of the answer goes to its step, in large letters and small", async () => {
    for (const changes of [12, 90]) {
      await app.load(generated(`phf --n 9 --q ${changes}`).input);
      await app.enter(app.$("go-to-step"), changes - 2);
      await app.atStep(changes - 2);
      await app.idle();
      const { x, y, width, height } = await app.output.locator("mark").boundingBox();
      await app.page.mouse.click(x - width / 2, y + height / 2);
      await app.atStep(changes - 3);
    }
  });
});

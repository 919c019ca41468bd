import { middleOf } from "./support/app.js";
import { generated, joi, millionPlayers, phf, rps } from "./support/inputs.js";
import { expect, test } from "./support/test.js";
import { expectPlayers, label, playersInSight } from "./support/window.js";

test.describe("PHF", () => {
  test("what-ifs, flips and the tree", async ({ app }) => {
    await test.step("a click on a player adds a what-if change, with undo", async () => {
      await app.shape("edit:5").click();
      await expect(app.input).toHaveValue("5 4\nPHFPP\n5 H\n4 F\n5 P\n5 H\n");
      await app.solved("PHFPF\n");
      await app.atStep(4);
      await app.button("What if player 5 changes?").press("Enter");
      await app.atStep(5);
      await app.page.keyboard.press("ControlOrMeta+z");
      await app.atStep(4);
      await app.$("undo-edit").click();
      await app.solved(phf.answer);
      await expect(app.input).toHaveValue(phf.input);
      await expect(app.$("undo-edit")).toBeHidden();
    });

    await test.step("the flip buttons find the changes that alter the winner", async () => {
      await app.button("Sample 2").click();
      await app.atStep(5);
      await expect(app.button("Next flip")).toBeDisabled();
      await app.button("Previous flip").click();
      await app.atStep(4);
      await app.$("first").click();
      await app.atStep(0);
      await app.button("Next flip").click();
      await app.atStep(4);
    });

    await test.step("the segment tree is chosen by keyboard, steps, and opens folded subtrees", async () => {
      await app.load(generated("phf --n 1000 --q 5").input);
      await app.tab("Tournament").press("ArrowRight");
      await expect(app.tab("Segment tree")).toBeFocused();
      await app.page.keyboard.press("Enter");
      await expect(app.caption).toContainText("root");
      await expect(app.$("beats")).toBeHidden();
      await app.page.keyboard.press("ArrowLeft");
      await app.atStep(4);
      await app.shape("y:0;focus:1001").click();
      await expect(app.button("Up")).toBeDisabled();
      await app.button("Open left").click();
      await expect(label(app, "257–512")).toBeVisible();
      await app.button("Open right").click();
      await expect(label(app, "385–512")).toBeVisible();
      await app.button("Up").click();
      await expect(label(app, "385–512")).toBeHidden();
    });
  });

  test("a million players are panned and zoomed by mouse and keys", async ({ app }) => {
    const { mouse } = app.page;
    await app.load(millionPlayers().input);
    await app.enter(app.page.getByLabel("Go to player"), 777_777);
    await expect(app.shape("edit:777777")).toBeVisible();
    const start = await playersInSight(app);

    const [from, to] = [await middleOf(app.shape("edit:777782")), await middleOf(app.shape("edit:777777"))];
    await mouse.move(from.x, from.y);
    await mouse.down();
    await mouse.move(to.x, to.y, { steps: 4 });
    await mouse.up();
    await expectPlayers(app, "first").toBe(start.first + 5);
    await expect(app.$("step")).toHaveAttribute("max", "100000");

    await app.view.press("Shift+ArrowLeft");
    await expectPlayers(app, "first").toBeLessThan(start.first);
    await mouse.wheel(600, 0);
    await expectPlayers(app, "first").toBeGreaterThan(start.first + 5);

    for (const [zoomIn, zoomOut] of [
      [() => app.view.press("+"), () => app.view.press("-")],
      [() => app.$("zoom-in").click(), () => app.$("zoom-out").click()],
      [() => app.view.hover().then(() => mouse.wheel(0, -170)), () => mouse.wheel(0, 170)],
    ]) {
      await zoomIn();
      await expectPlayers(app, "count").toBeLessThan(start.count * 0.6);
      await zoomOut();
      await expectPlayers(app, "count").toBeGreaterThan(start.count * 0.9);
    }
    expect(await app.page.evaluate(() => scrollY)).toBe(0);

    await app.$("zoom-all").click();
    await expect(app.$("legend")).toContainText("each move's share");
    await expect(app.$("zoom-out")).toBeDisabled();
    await app.view.locator('g > .target[data-do*="focus:"]').last().click();
    await expectPlayers(app, "first").toBeGreaterThan(980_000);
  });
});

test.describe("Rps", () => {
  test("the championship and the trie", async ({ app }) => {
    await test.step("the championship is windowed in both directions", async () => {
      await app.load(generated("rps --n 900 --k 400 --w 0 --d 0").input);
      await app.enter(app.page.getByLabel("Go to opponent"), 701);
      await app.enter(app.page.getByLabel("Go to round"), 301);
      await expect(label(app, 701)).toBeVisible();
      await expect(label(app, 301)).toBeVisible();
      await app.view.press("Shift+ArrowUp");
      await expect(label(app, 700)).toBeVisible();
      await app.view.press("Shift+ArrowLeft");
      await expect(label(app, 300)).toBeVisible();
      await app.view.hover();
      await app.page.mouse.wheel(0, 200);
      await expect(label(app, 701)).toBeHidden();
      await expect(label(app, 712)).toBeVisible();
      await app.atStep(900);
    });

    await test.step("the user's own list plays beside the optimum, from step to step", async () => {
      const list = app.page.getByLabel("Try your own list");
      await app.load(rps.input);
      await list.pressSequentially("pp");
      await expect(app.$("notes")).toContainText("Your list has 2 moves where K is 3.");
      await list.press("s");
      await expect(app.$("notes")).toContainText("Your list scores 4, the best scores 6.");
      await expect(label(app, "You")).toBeVisible();
      await app.$("previous").click();
      await expect(app.$("notes")).toContainText("Your list is the best one: it scores 4.");
    });

    await test.step("the trie opens subtrees by click and by button", async () => {
      await app.load(generated("rps --n 900 --k 12").input);
      await app.tab("Trie").click();
      await expect(app.view).toContainText("The trie of 900 lists");
      await app.button("Open R").click();
      await expect(app.view).toContainText(/start with R(?![PRS]{2})/);
      await app.button("Open S").click();
      await expect(app.view).toContainText("start with RS");
      await app.button("Up").click();
      await expect(label(app, "‹ The lists that start with R")).toBeVisible();
      await app.button("To the root").click();
      await expect(app.view).toContainText("The trie of 900 lists");
      await app.view.locator('[data-do^="root:"]:not([data-do="root:0"])').first().click();
      await expect(app.view).toContainText("The lists that start with");
    });
  });
});

test.describe("JOI Editor", () => {
  test("typing in the picture", async ({ app }) => {
    await test.step("keys on the screen and buttons type, and the judge input follows", async () => {
      await app.load(joi.input);
      await app.shape("edit:i").click();
      await app.solved("jOOoII\n");
      await expect(app.caption).toContainText("both turn into II");
      await app.button("Type j").click();
      await expect(app.input).toHaveValue("7\njoooiij\n");
      await app.shape("edit:erase").click();
      await app.button("Backspace").click();
      await expect(app.input).toHaveValue(joi.input);
      await app.atStep(5);
      await app.shape("step:2").first().click();
      await app.atStep(2);
    });

    await test.step("fast typing with backspace after Clear loses no key", async () => {
      await app.load(joi.input);
      await app.$("input-clear").click();
      let keys = "";
      for (const key of "joo<<<<oooiij<joiJ<<".repeat(4)) {
        await app.page.keyboard.press(key === "<" ? "Backspace" : key);
        keys = key === "<" ? keys.slice(0, -1) : keys + key.toLowerCase();
      }
      await app.idle();
      await expect(app.input).toHaveValue(`${keys.length}\n${keys}\n`);
      await app.atStep(keys.length);
    });

    await test.step("keys typed during a slow solve are kept, and so is the focus", async () => {
      await app.load(joi.input);
      await app.hold("solve");
      await app.button("Type j").press("Enter");
      await expect(app.status).toHaveText("Solving…");
      await app.page.keyboard.type("oi");
      await app.release();
      await expect(app.input).toHaveValue("8\njoooijoi\n");
      await expect(app.button("Type j")).toBeFocused();
    });
  });
});

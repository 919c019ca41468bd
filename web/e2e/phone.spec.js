import { middleOf } from "./support/app.js";
import { generated, joi, linkTo, rps } from "./support/inputs.js";
import { expect, phone, test } from "./support/test.js";
import { expectPlayers, label, playersInSight } from "./support/window.js";

test.use(phone);

async function middleOfPicture(app) {
  await app.view.scrollIntoViewIfNeeded();
  const { x, y } = await middleOf(app.view);
  return (right, down = 0) => ({ x: x + right, y: y + down });
}

test("a link opens with picture, caption and play buttons on one screen", async ({ blank: app, baseURL }) => {
  await app.open(linkTo(baseURL, generated("phf --n 300 --q 50").input, "--step", "7"));
  for (const id of ["view", "caption", "play"]) await expect(app.$(id)).toBeInViewport({ ratio: 1 });
  await app.$("next").tap();
  await app.atStep(8);
});

test("fingers on the pictures", async ({ app }) => {
  await test.step("JOI Editor's keys are tapped", async () => {
    await expect(app.input).toBeInViewport({ ratio: 1 });
    await app.load(joi.input);
    for (const key of ["j", "j", "o", "erase"]) {
      await app.shape(`edit:${key}`).tap();
      await app.idle();
    }
    await app.solved("jOOoiJJ\n");
  });

  await test.step("one finger pans the tournament, two zoom it, and a tap is a what-if", async () => {
    await app.load(generated("phf --n 1000 --q 5").input);
    await app.enter(app.page.getByLabel("Go to player"), 500);
    const start = await playersInSight(app);
    const at = await middleOfPicture(app);
    await app.slideFingers([at(100)], [at(-100)]);
    await expectPlayers(app, "first").toBeGreaterThan(start.first + 3);
    await app.slideFingers([at(-100), at(100)], [at(-50), at(50)]);
    await expectPlayers(app, "count").toBe(start.count * 2);
    await app.slideFingers([at(-50), at(50)], [at(-100), at(100)]);
    await expectPlayers(app, "count").toBe(start.count);
    await app.atStep(5);

    const { first } = await playersInSight(app);
    await app.shape(`edit:${first + 2}`).tap();
    await app.atStep(6);
    await expectPlayers(app, "first").toBe(first);
    await app.$("undo-edit").tap();
    await app.atStep(5);
  });

  await test.step("a finger scrolls the championship's rows", async () => {
    await app.load(generated("rps --n 900 --k 5 --w 0 --d 0").input);
    await expect(label(app, 890)).toBeHidden();
    const at = await middleOfPicture(app);
    await app.slideFingers([at(0, -80)], [at(0, 80)]);
    await expect(label(app, 890)).toBeVisible();
  });

  await test.step("a finger scrolls the page over a picture that has no rows to scroll", async () => {
    await app.load(rps.input);
    const at = await middleOfPicture(app);
    const scrolled = () => app.page.evaluate(() => scrollY);
    const before = await scrolled();
    await app.slideFingers([at(0, 80)], [at(0, -80)]);
    await expect.poll(scrolled).toBeGreaterThan(before + 50);
  });
});

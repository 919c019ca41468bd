import { generated } from "./support/inputs.js";
import { expect, test } from "./support/test.js";
import { expectTextsToFit, tour } from "./support/tour.js";

const speaks = (app, language) => expect(app.page.locator("html")).toHaveAttribute("lang", language);

test.describe("a Finnish browser", () => {
  test.use({ locale: "fi-FI" });

  test("gets Finnish, until another language is chosen for good", async ({ app }) => {
    await speaks(app, "fi");
    await app.$("language").selectOption("ro");
    await app.reload();
    await speaks(app, "ro");
    await expect(app.$("language")).toHaveValue("ro");
  });
});

test.describe("a Japanese browser", () => {
  test.use({ locale: "ja-JP" });

  test("gets English", ({ app }) => speaks(app, "en"));
});

test("a switch translates what is on the page, and changes nothing else", async ({ app }) => {
  await app.load(generated("phf --preset subtask1").input);
  await app.mine.fill("P");
  await app.enter(app.$("go-to-step"), 1234);
  await app.openGenerator();
  await app.$("shape").selectOption("tail");
  await app.idle();
  const ids = [
    "status",
    "caption",
    "legend",
    "view",
    "verdict",
    "statement",
    "output-size",
    "shape",
    "views",
  ];
  const english = await Promise.all(ids.map((id) => app.$(id).textContent()));
  for (const [language, count] of Object.entries({ ro: /5\.000/, fi: /5\s000/ })) {
    await app.$("language").selectOption(language);
    for (const [i, id] of ids.entries()) await expect(app.$(id)).not.toHaveText(english[i]);
    await expect(app.$("step-count")).toHaveText(count);
  }
  await app.atStep(1234);
  await expect(app.$("shape")).toHaveValue("tail");
});

test("the theme follows the system, until one is chosen for good", async ({ app }) => {
  const background = () =>
    app.page.locator("body").evaluate((body) => getComputedStyle(body).backgroundColor);
  const light = await background();
  await app.page.emulateMedia({ colorScheme: "dark" });
  expect(await background()).not.toBe(light);
  await app.$("theme").selectOption("light");
  await app.reload();
  expect(await background()).toBe(light);
});

// English is toured in access.spec.js.
for (const locale of ["ro", "fi"]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("no text is missing, and nothing scrolls sideways at 360 px or 200% zoom", ({ app }) =>
      tour(app, (stop) => expectTextsToFit(app, stop)));
  });
}

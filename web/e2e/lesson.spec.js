import { expect, phone, test } from "./support/test.js";

const laptop = { viewport: { width: 1366, height: 650 } };
const marked = (app) => app.$("lesson-code").locator("[aria-current]");

async function openLesson(app) {
  await app.page.locator('[data-view="lesson"]').click();
  await expect(app.$("lesson-code")).toHaveAttribute("data-line");
}

/** Runs in the page: walks through the first two steps, and notes what is out of sight or cut off. */
async function watch() {
  const $ = (selector) => document.querySelector(selector);
  const within = (selector, { top, bottom }) => {
    const box = $(selector).getBoundingClientRect();
    return box.top >= top - 1 && box.bottom <= bottom + 1;
  };
  const [unseen, lines] = [[], new Set()];
  while ($("#view").dataset.step !== "2") {
    const parts = ["#view", "#story", "#lesson-code", "#lesson-on"];
    unseen.push(...parts.filter((part) => !within(part, { top: 0, bottom: innerHeight })));
    if (!within("#lesson-code [aria-current]", $("#lesson-code").getBoundingClientRect()))
      unseen.push("line");
    if ($("#story").scrollHeight > $("#story").clientHeight) unseen.push($("#story").textContent);
    lines.add($("#lesson-code").dataset.line);
    $("#lesson-on").click();
    while (!globalThis.engines.idle()) await new Promise((resolve) => setTimeout(resolve, 2));
  }
  return { unseen, movesOn: lines.size > 1 };
}

for (const [screen, options, language] of [
  ["laptop", laptop, "ro"],
  ["phone", phone, "fi"],
]) {
  test.describe(screen, () => {
    test.use(options);

    test("each lesson keeps its picture, sentence, line and button in sight", async ({ app }) => {
      await app.$("language").selectOption(language);
      for (const problem of ["phf", "rps", "joi"]) {
        await app.page.locator(`[data-problem="${problem}"]`).click();
        await openLesson(app);
        await app.page.locator('[data-lesson-sample="0"]').click();
        await app.atStep(0);
        expect(await app.page.evaluate(watch), problem).toEqual({ unseen: [], movesOn: true });
      }
    });
  });
}

test("the listing follows the beat in any language, and opens in the editor", async ({ blank: app }) => {
  await app.open("./#rps");
  await openLesson(app);
  await expect(app.$("beat-go-to-step")).toHaveValue("1");
  await app.$("next").click();
  await app.atStep(1);
  await app.$("beat-first").click();
  await app.$("beat-next").click();
  await app.$("lesson-on").click();
  await app.$("lesson-back").click();
  await expect(app.$("beat-go-to-step")).toHaveValue("2");
  await app.idle();
  const seen = new Set();
  for (const language of ["C++", "Go", "Python"]) {
    await app.tab(language).click();
    const line = Number(await app.$("lesson-code").getAttribute("data-line"));
    await expect(
      app
        .$("lesson-code")
        .locator("li")
        .nth(line - 1),
    ).toHaveAttribute("aria-current");
    await expect(app.$("lesson-edit")).toBeVisible({ visible: language !== "Go" });
    seen.add(await marked(app).textContent());
  }
  expect(seen.size).toBe(3);
  const [firstLine] = await app.$("lesson-code").locator("li").allTextContents();
  await app.$("lesson-start").click();
  await app.atStep(0);
  await app.$("lesson-edit").click();
  await expect(app.$("program-language")).toHaveValue(".py");
  await expect(app.$("program-editor")).toBeInViewport();
  await expect(app.$("program-editor").locator(".cm-line").first()).toHaveText(firstLine);
});

test("hints open one at a time, and the solution only when asked for", async ({ app }) => {
  const hints = app.$("hints").locator("li");
  for (let open = 0; open < 4; open++) {
    await expect(hints).toHaveCount(open);
    await app.button(`Show hint ${open + 1} of 4`).click();
  }
  await expect(app.$("solution-title")).toBeFocused();
  await expect(app.$("statement-solution")).toBeHidden();
  await app.page.keyboard.press("Enter");
  await app.$("lesson-open").click();
  await app.selected("Lesson");
  await app.atStep(0);
  await app.tab("Rps").click();
  await expect(hints).toHaveCount(0);
  await expect(app.$("statement-solution")).toBeHidden();
});

test.describe("a failed download", () => {
  test.use({ failingPaths: ["/tools-"] });

  test("of the lesson is told, and can be tried again", async ({ blank: app }) => {
    let asked = 0;
    await app.page.route("**/tools-*", (route) => (asked++ ? route.continue() : route.abort()));
    await app.open();
    expect(asked, "a first visit does not fetch it").toBe(0);
    await app.page.locator('[data-view="lesson"]').click();
    await expect(app.view).toContainText("could not be loaded");
    await app.$("lesson-retry").click();
    await expect(marked(app)).toBeVisible();
  });
});

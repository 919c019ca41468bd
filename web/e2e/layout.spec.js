// These look at what is on top in the window, which a full-page screenshot does not show.

import { middleOf } from "./support/app.js";
import { linkTo, rps } from "./support/inputs.js";
import { expect, phone, test } from "./support/test.js";

const laptop = { viewport: { width: 1366, height: 650 } };

/** Runs in the page: scrolls through it, and returns the paragraphs that were covered or never seen. */
function unreadable() {
  const paragraphs = [...document.querySelectorAll("#problem p, #statement p")];
  const [seen, covered] = [new Set(), new Set()];
  for (let top = 0; top < document.documentElement.scrollHeight; top += 50) {
    scrollTo(0, top);
    for (const paragraph of paragraphs) {
      const box = paragraph.getBoundingClientRect();
      if (box.top < 0 || box.bottom > innerHeight) continue;
      for (const x of [box.left + 2, box.right - 2]) {
        const onTop = document.elementFromPoint(x, (box.top + box.bottom) / 2);
        (paragraph.contains(onTop) ? seen : covered).add(paragraph);
      }
    }
  }
  const faulty = paragraphs.filter((paragraph) => covered.has(paragraph) || !seen.has(paragraph));
  return { count: paragraphs.length, faulty: faulty.map((paragraph) => paragraph.textContent) };
}

test("nothing covers the statement, at any size or scroll position", async ({ app }) => {
  await app.$("hint-next").click();
  await app.$("solution-title").click();
  for (const [width, height] of [
    [1366, 650],
    [1024, 600],
    [1920, 1080],
    [360, 640],
  ]) {
    await app.page.setViewportSize({ width, height });
    if (width < 720) await app.$("rules-open").click();
    const { count, faulty } = await app.page.evaluate(unreadable);
    expect(count).toBeGreaterThan(6);
    expect(faulty, `${width}×${height}`).toEqual([]);
  }
});

test.describe("a laptop", () => {
  test.use(laptop);

  test("shows the problem first, and the picture beside everything", async ({ app }) => {
    const stage = ["view", "caption", "play", "beat-play"];
    for (const id of ["statement-rules", "input", "output", "program-jump", ...stage]) {
      await expect(app.$(id)).toBeInViewport({ ratio: 1 });
    }
    await app.$("legend-open").click();
    for (const id of ["legend", ...stage]) await expect(app.$(id)).toBeInViewport({ ratio: 1 });
    await app.$("read-on").click();
    for (const id of ["statement-format", ...stage]) await expect(app.$(id)).toBeInViewport({ ratio: 1 });
  });
});

test("a million players leave room for What if and the legend at 1280×800", async ({ app }) => {
  await app.page.setViewportSize({ width: 1280, height: 800 });
  await app.openGenerator();
  await app.$("preset").selectOption("max");
  await app.$("generate").click();
  await app.atStep(100_000);
  for (const part of [app.page.getByRole("button", { name: /^What if/ }), app.$("legend")])
    await expect(part).toBeInViewport({ ratio: 1 });
});

for (const [screen, options] of Object.entries({ laptop, phone })) {
  test.describe(screen, () => {
    test.use(options);

    test("the first screen shows where to paste, write a program and grade a class", async ({ app }) => {
      for (const id of ["input", "input-invitation", "program-jump", "class-jump"])
        await expect(app.$(id)).toBeInViewport({ ratio: 1 });
    });

    test("a coach copies the homework's link, and a double click does one thing", async ({
      app,
      baseURL,
    }) => {
      await app.tab("Lesson").dblclick();
      await app.selected("Lesson");
      const [header, input] = [await app.page.locator("header").boundingBox(), await app.input.boundingBox()];
      expect(header.y, "the header stays above the input in a lesson").toBeLessThan(input.y);
      await app.tab("Rps").click();
      await app.$("class-jump").click();
      await expect(app.$("class-jump")).toHaveAttribute("aria-current", "true");
      await app.$("homework-copy").click();
      await expect(app.$("homework-remark")).toHaveText("Copied.");
      expect(await app.clipboard()).toBe(`${baseURL}#rps/program`);
      await app.$("program-jump").dblclick();
      await expect(app.$("program-editor")).toBeVisible();
      await expect(app.$("program-report")).toHaveAttribute("data-state", "idle");
    });

    test("a link with a wrong output opens on its verdict", async ({ blank: app, baseURL, onDisk }) => {
      await app.open(linkTo(baseURL, rps.input, "--output", await onDisk("rps.out", "PPP\nPPP\n")));
      await expect(app.verdict).toContainText("Wrong answer");
      await expect(app.verdict).toBeInViewport({ ratio: 1 });
    });

    test("the verdict on a pasted output comes into sight", async ({ app }) => {
      await app.tab("Rps").click();
      await app.paste("PPP\nPPR\nPPP\nRRR\n", app.mine);
      await expect(app.verdict).toContainText("Wrong answer");
      await expect(app.verdict).toBeInViewport({ ratio: 1 });
    });

    test("Next stays under the pointer, and captions fit, in every language", async ({ app }) => {
      for (const language of ["en", "ro", "fi"]) {
        await app.$("language").selectOption(language);
        for (const [problem, steps] of Object.entries({ rps: 6, phf: 5 })) {
          await app.page.locator(`#problems [data-tab="${problem}"]`).click();
          await app.page.locator('[data-sample="1"]').click();
          await app.atStep(steps);
          await app.$("first").click();
          await app.atStep(0);
          const { x, y } = await middleOf(app.$("next"));
          for (let step = 1; step <= steps; step++) {
            await app.page.mouse.click(x, y);
            await app.atStep(step);
            const overflow = await app.caption.evaluate(
              ({ parentNode: box }) => box.scrollHeight - box.clientHeight,
            );
            expect(overflow, `${problem} step ${step} in ${language}`).toBeLessThanOrEqual(0);
          }
        }
      }
    });
  });
}

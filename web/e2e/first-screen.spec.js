// The page while its module is held back, and the moment when that takes over.

import { file, largeRps, phf, rps } from "./support/inputs.js";
import { stored } from "./support/store.js";
import { expect, phone, test } from "./support/test.js";

/** Runs in the page: notes all that each frame would paint. */
function watchFrames() {
  globalThis.painted = new Set();
  const look = () => {
    const $ = (selector) => document.querySelector(selector);
    if ($("#input-title") && getComputedStyle($("#input-title")).visibility === "visible") {
      const [title, answer] = [$("#input-title").textContent, $("#output").textContent];
      const paper = getComputedStyle(document.body).backgroundColor;
      globalThis.painted.add(JSON.stringify({ title, paper, answer, picture: Boolean($("#view svg")) }));
    }
    requestAnimationFrame(look);
  };
  look();
}

/** Returns the different frames since the last call. */
const framesOf = (app) =>
  app.page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    const seen = [...globalThis.painted].map((frame) => JSON.parse(frame));
    globalThis.painted.clear();
    return seen;
  });

/** Opens the first screen, and returns the function that lets the module in. */
async function openEarly(app, url = "./") {
  let arrive;
  const arrival = new Promise((resolve) => {
    arrive = resolve;
  });
  await app.page.goto("about:blank");
  await app.page.route("**/ringside-*.wasm", (route) => arrival.then(() => route.continue()), { times: 1 });
  await app.page.goto(url);
  await expect(app.input).toBeVisible();
  await app.state("loading");
  return arrive;
}

const boxesOf = (app) =>
  app.page.$$eval("#app :is([id], .card, .tabs > *, #legend > *)", (all) =>
    all
      .filter((element) => element.checkVisibility())
      .map(
        (element) =>
          `${element.id} ${Object.values(element.getBoundingClientRect().toJSON()).map(Math.round)}`,
      ),
  );

test.beforeEach(({ context }) => context.addInitScript(watchFrames));

for (const [name, device] of [
  ["a laptop", { viewport: { width: 1366, height: 650 } }],
  ["a phone", phone],
]) {
  test.describe(name, () => {
    test.use({ ...device, locale: "fi-FI" });

    test("shows the sample in the reader's language and theme, and nothing jumps", async ({ blank: app }) => {
      await app.page.addInitScript(() => location.host && localStorage.setItem("ringside.theme", "dark"));
      for (const [url, answer, picture] of [
        ["./", phf.answer, true],
        ["./#rps", rps.answer, true],
        ["./?practice", "", false],
      ]) {
        const arrive = await openEarly(app, url);
        await expect(app.$("samples")).toBeVisible();
        await expect(app.input).not.toHaveValue("");
        const before = await boxesOf(app);
        const early = await framesOf(app);
        expect(new Set(early.map(({ title, paper }) => title + paper))).toEqual(
          new Set(["Syötergb(16, 16, 24)"]),
        );
        expect(early.at(-1)).toMatchObject({ answer, picture });
        arrive();
        await app.state("solved");
        await app.idle();
        expect(await boxesOf(app)).toEqual(before);
        expect(await framesOf(app)).toEqual([early.at(-1)]);
      }
    });
  });
}

test("only what works is enabled, and all that is done early is kept", async ({ blank: app }) => {
  const arrive = await openEarly(app);
  await expect(app.output).toHaveText(phf.answer);
  const enabled = await app.page.$$eval(
    "#app :is(:enabled, summary:not([inert])):not(option, fieldset)",
    (all) =>
      all.filter((control) => control.checkVisibility() && control.type !== "file").map(({ id }) => id),
  );
  expect(enabled).toEqual(["language", "theme", "input", "my-output"]);

  await app.$("language").selectOption("ro");
  await app.$("theme").selectOption("dark");
  await expect(app.caption).toContainText("Schimbarea");
  await app.mine.fill("JJ");
  await expect(app.output).toHaveText(phf.answer);
  await app.paste("2\njo\n");
  await app.page.keyboard.press("ArrowLeft");
  await app.page.keyboard.press("Backspace");
  await app.page.keyboard.type("j");
  await framesOf(app);
  expect(await framesOf(app)).toEqual([
    { title: "Intrare", paper: "rgb(16, 16, 24)", answer: "", picture: false },
  ]);

  arrive();
  await app.solved("JJ\n");
  expect((await framesOf(app)).map(({ answer }) => answer)).not.toContain(phf.answer);
  await expect(app.verdict).toHaveAttribute("data-verdict", "accepted");
  await expect(app.$("language")).toHaveValue("ro");
  await expect(app.$("theme")).toHaveValue("dark");
  await app.page.keyboard.type("i"); // where the caret was
  await expect(app.input).toHaveValue("2\njji\n");
});

for (const [name, give] of [
  ["a full-size paste", (app, input) => app.paste(input)],
  ["a picked file", (app, input) => app.$("input-file").setInputFiles(file(input))],
  [
    "a dropped file",
    async (app, input, onDisk) => app.drop({ files: [await onDisk("a.in", input)] }, app.input),
  ],
]) {
  test(`${name} waits outside the textarea, and is solved`, async ({ blank: app, onDisk }) => {
    const { input, answer } = largeRps();
    const arrive = await openEarly(app);
    await give(app, input, onDisk);
    await expect(app.status).toContainText("Received");
    await expect(app.input).toHaveValue("");
    await framesOf(app);
    arrive();
    await app.solved();
    expect((await framesOf(app)).map((frame) => frame.answer)).not.toContain(phf.answer);
    await app.savesAnswer(answer);
  });
}

test("a link or a draft never shows the sample's answer, nor loses to an early paste", async ({ app }) => {
  await app.load(rps.input);
  await stored(app, rps.input);
  for (const url of [await app.share(), "./"]) {
    const arrive = await openEarly(app, url);
    await expect(app.$("statement-rules")).toBeHidden();
    arrive();
    await app.solved(rps.answer);
    expect(new Set((await framesOf(app)).map(({ answer }) => answer))).toEqual(new Set(["", rps.answer]));
  }
  const arrive = await openEarly(app);
  await app.paste("2\njj\n");
  arrive();
  await app.solved("JJ\n");
  await app.$("recent-open").click();
  await expect(app.$("recent-list").locator("li")).toHaveCount(2);
});

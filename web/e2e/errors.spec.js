import { truncate } from "node:fs/promises";
import { file, joi, largeRps, phf, rps } from "./support/inputs.js";
import { expect, test } from "./support/test.js";

async function showsNoResults(app) {
  await expect(app.output).toBeEmpty();
  await expect(app.view.locator("svg")).toHaveCount(0);
  await expect(app.caption).toBeEmpty();
  await expect(app.verdict).toBeEmpty();
  await expect(app.verdict).not.toHaveAttribute("data-verdict");
  await expect(app.status).not.toHaveAttribute("data-solve-ms");
  await expect(app.$("download-output")).toBeDisabled();
}

async function fillAndHold(app, input) {
  await app.hold("solve");
  await app.input.fill(input);
  await app.held();
}

test("an error says what and where, and a click selects the place", async ({ app }) => {
  const broken = "Tést 😀\n5 3\nPHRPP\n5 H\n4 F\n5 P\n";
  await app.mine.fill(phf.answer);
  await app.input.fill(broken);
  await app.state("error");
  await expect(app.status).toContainText("Line 3, column 3: “R” is not one of P, H, F.");
  await expect(app.status.locator("code")).toHaveText("PHRPP");
  await expect(app.status.locator("mark")).toHaveText("R");
  await showsNoResults(app);
  await app.status.getByRole("button").click();
  await app.page.keyboard.type("F");
  await expect(app.input).toHaveValue(broken.replace("R", "F"));
  await app.solved(phf.answer);
  await expect(app.verdict).toHaveAttribute("data-verdict", "accepted");
});

test("a click on an error in a large input goes there, each time", async ({ app }) => {
  const lines = largeRps().input.split("\n");
  await app.$("input-file").setInputFiles(file(lines.with(2344, "PPXPPP").join("\n")));
  await expect(app.status).toContainText("Line 2345, column 3");
  const mark = app.$("input-preview").locator('[data-line="2345"] mark');
  for (const _ of [1, 2]) {
    await app.enter(app.$("input-preview-line"), 1);
    await expect(mark).not.toBeInViewport();
    await app.status.getByRole("button").click();
    await expect(mark).toHaveText("X");
    await expect(mark).toBeInViewport();
  }
});

test("a file over the limit is refused by name, and the input is kept", async ({ app, onDisk }) => {
  const path = await onDisk("huge.in", "");
  await truncate(path, 64 * 2 ** 20 + 1);
  await app.$("my-output-file").setInputFiles(path);
  await expect(app.verdict).toContainText("64 MiB");
  await app.$("input-file").setInputFiles(path);
  await app.state("error");
  await expect(app.status).toContainText("64 MiB");
  await showsNoResults(app);
  await app.$("retry").click();
  await app.solved(phf.answer);
});

test("slow work is shown, with no old result beside it", async ({ app }) => {
  await app.mine.fill(phf.answer);
  await fillAndHold(app, rps.input);
  await app.state("working");
  await expect(app.status).toHaveText("Solving…");
  await showsNoResults(app);
  await app.release();
  await app.solved(rps.answer);
  await expect(app.$("cancel")).toBeHidden();
});

test("a new input does not wait for the work on the old one", async ({ app }) => {
  await fillAndHold(app, rps.input);
  await app.input.fill(joi.input);
  await app.solved(joi.answer);
});

test("the late answer to an old input is dropped", async ({ app }) => {
  await fillAndHold(app, rps.input);
  await app.input.evaluate((area) => {
    area.value = "5 3\n";
    area.dispatchEvent(new Event("input"));
    globalThis.engines.release();
  });
  await app.idle();
  await app.state("error");
  await app.selected("PHF");
  await showsNoResults(app);
});

test("after a cancel the input is there, and can be solved again", async ({ app }) => {
  await fillAndHold(app, rps.input);
  await app.$("cancel").click();
  await expect(app.status).toContainText("Cancelled");
  await expect(app.input).toHaveValue(rps.input);
  await expect(app.$("retry")).toBeFocused();
  await app.page.keyboard.press("Enter");
  await app.solved(rps.answer);
});

test("after a crash the next input works, even with no network", async ({ app, context }) => {
  await context.setOffline(true);
  await fillAndHold(app, rps.input);
  await app.crash();
  await expect(app.status).toContainText("stopped unexpectedly");
  await showsNoResults(app);
  await app.input.fill(joi.input);
  await app.solved(joi.answer);
});

test("a crash while drawing is recovered at the same step", async ({ app }) => {
  await app.hold("draw");
  await app.$("previous").click();
  await app.held();
  await app.crash();
  await app.$("retry").click();
  await app.atStep(2);
});

test("a link and a view that are asked for during a solve come after it", async ({ app }) => {
  await fillAndHold(app, "2 1\nPH\n1 F\n");
  await expect(app.status).toHaveText("Solving…");
  await app.tab("Segment tree").click();
  await app.$("share").click();
  await app.release();
  await app.solved("HF\n");
  await expect(app.caption).toContainText("root");
  await expect(app.$("share-link")).toHaveValue(/#l\./);
});

test("a click on the old input's picture does not edit the new one", async ({ app }) => {
  await app.hold("draw");
  await app.input.fill("2 1\nPH\n1 F\n");
  await app.held();
  // The old picture is taken away if the solve is slow, so it is not waited for.
  await app.view.evaluate((view) =>
    view.querySelector('[data-do="edit:1"]')?.dispatchEvent(new MouseEvent("click", { bubbles: true })),
  );
  await app.release();
  await app.idle();
  await app.solved("HF\n");
});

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

test("an input that is refused", async ({ app, onDisk }) => {
  await test.step("a file over the limit is refused by name, and the input is kept", async () => {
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

  await test.step("an error says what and where, and a click selects the place", async () => {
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

  await test.step("a click on an error in a large input goes there, each time", async () => {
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
});

test("an engine that is slow or crashes", async ({ app, context }) => {
  await test.step("slow work is shown, with no old result beside it", async () => {
    await app.mine.fill(phf.answer);
    await fillAndHold(app, rps.input);
    await app.state("working");
    await expect(app.status).toHaveText("Solving…");
    await showsNoResults(app);
    await app.release();
    await app.solved(rps.answer);
    await expect(app.$("cancel")).toBeHidden();
  });

  await test.step("after a cancel the input is there, and can be solved again", async () => {
    await fillAndHold(app, phf.input);
    await app.$("cancel").click();
    await expect(app.status).toContainText("Cancelled");
    await expect(app.input).toHaveValue(phf.input);
    await expect(app.$("retry")).toBeFocused();
    await app.page.keyboard.press("Enter");
    await app.solved(phf.answer);
  });

  await test.step("after a crash the next input works, even with no network", async () => {
    await context.setOffline(true);
    await fillAndHold(app, rps.input);
    await app.crash();
    await expect(app.status).toContainText("stopped unexpectedly");
    await showsNoResults(app);
    await app.input.fill(joi.input);
    await app.solved(joi.answer);
  });
});

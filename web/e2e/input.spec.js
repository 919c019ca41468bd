import { file, joi, phf, rps } from "./support/inputs.js";
import { expect, test } from "./support/test.js";

test("the samples", async ({ app }) => {
  await test.step("opens with a sample solved, and its statement", async () => {
    await expect(app.input).toHaveValue(phf.input);
    await app.solved(phf.answer);
    await app.selected("PHF");
    await expect(app.status).toHaveAttribute("data-solve-ms", /^\d+\.\d$/);
    await expect(app.view.locator("> svg")).toBeVisible();
    await expect(app.$("statement")).toContainText("segment tree");
    await expect(app.$("credit").getByRole("link")).toHaveAttribute(
      "href",
      "https://kilonova.ro/contests/818",
    );
  });

  await test.step("each tab has its samples, statement and credit", async () => {
    await app.tab("Rps").click();
    await app.solved(rps.answer);
    await expect(app.$("credit")).toContainText("ONI 2013");
    await app.tab("JOI Editor").click();
    await app.solved("JJoIIi\n");
    await expect(app.page).toHaveTitle(/JOI Editor/);
    await app.button("Sample 4").click();
    await app.solved(joi.answer);
    await expect(app.input).toHaveValue(joi.input);
  });
});

test("undo and pasting", async ({ app }) => {
  await test.step("undo brings back each input that was replaced", async () => {
    await expect(app.$("undo")).toBeDisabled();
    await app.input.fill(rps.input);
    await app.$("input-clear").click();
    await expect(app.status).toContainText("The input is empty");
    await expect(app.input).toBeFocused();
    await app.$("undo").click();
    await app.solved(rps.answer);
    await app.$("undo").click();
    await app.solved(phf.answer);
    await expect(app.$("undo")).toBeDisabled();
  });

  await test.step("a pasted test replaces the text, and a piece of one is inserted", async () => {
    await app.paste(joi.input);
    await app.paste("3 2\nPHF\n1 H\n");
    await expect(app.input).toHaveValue("3 2\nPHF\n1 H\n");
    await app.input.press("ControlOrMeta+End");
    await app.paste("3 P\n");
    await app.solved("FFH\n");
    await app.paste("FFF", app.mine);
    await app.paste("FFH", app.mine);
    await expect(app.mine).toHaveValue("FFH");
  });

  await test.step("a pasted link opens, and Back and Forward return to each work", async () => {
    const link = await app.share();
    await app.input.fill("2\njj\n");
    await app.paste(link);
    await app.solved("FFH\n");
    await app.input.fill("3\njjj\n");
    for (const [go, answer] of [
      ["goBack", "FFH\n"],
      ["goBack", "JJ\n"],
      ["goForward", "FFH\n"],
      ["goForward", "JJj\n"],
    ]) {
      await app.page[go]();
      await app.solved(answer);
    }
  });

  await test.step("a paste outside any field replaces the input", async () => {
    await app.paste(rps.input, app.$("input-file"));
    await app.solved(rps.answer);
    await app.paste(joi.input, app.$("step"));
    await app.solved(joi.answer);
    await app.paste("2", app.$("go-to-step"));
    await expect(app.input).toHaveValue(joi.input);
  });
});

test("typing, dropping and picking", async ({ app, onDisk }) => {
  await test.step("the answer and the tab follow the typing", async () => {
    await app.input.clear();
    await app.input.pressSequentially(rps.input);
    await app.solved(rps.answer);
    await app.selected("Rps");
    await expect(app.input).toHaveValue(rps.input);
    // Halfway through, the header read as JOI Editor's.
    await app.tab("JOI Editor").click();
    await app.solved("JJoIIi\n");
  });

  await test.step("a file can be dropped anywhere, and text only on the box", async () => {
    await app.drop({ files: [await onDisk("rps.in", rps.input)] }, app.view);
    await app.solved(rps.answer);
    await app.drop({ text: joi.input }, app.view);
    await app.idle();
    await expect(app.input).toHaveValue(rps.input);
    await app.drop({ text: joi.input }, app.input);
    await expect(app.input).toHaveValue(/joooi/);
  });

  await test.step("the same file can be picked twice, and UTF-16 is read", async () => {
    const utf16 = file(Buffer.from(`\ufeff${rps.input.replaceAll("\n", "\r\n")}`, "utf16le"));
    for (const _ of [1, 2]) {
      await app.input.fill(joi.input);
      await app.solved(joi.answer);
      await app.$("input-file").setInputFiles(utf16);
      await app.solved(rps.answer);
      await expect(app.input).toHaveValue(rps.input);
    }
  });
});

test("what is shown of an input", async ({ app }) => {
  await test.step("what was tidied gets a notice, and a broken judge's limit a warning", async () => {
    await app.input.fill("Input:\n5\u00a03\nphfpp\n5 h\n4 f\n5 p");
    await app.solved(phf.answer);
    await expect(app.status.locator(".notice")).toContainText([/Input:/]);
    await expect(app.status).toContainText("no-break");
    await expect(app.status).toContainText("other case");
    await app.input.fill(`101\n${"o".repeat(101)}\n`);
    await app.solved(`${"O".repeat(100)}o\n`);
    await expect(app.status.locator(".warning")).toHaveText("The judge allows N up to 100; here it is 101.");
    await expect(app.status.locator(".notice")).toHaveCount(0);
  });

  await test.step("a pasted byte-order mark does not shift the highlight", async () => {
    await app.input.fill(`\ufeff${rps.input}`);
    await app.solved(rps.answer);
    await expect(app.page.locator("#input-marks mark")).toHaveText("SRR");
  });

  await test.step("the answer is copied, and downloaded under the judge's name", async () => {
    await app.load(rps.input);
    await app.$("copy-output").click();
    await expect(app.$("output-remark")).toHaveText("Copied.");
    expect(await app.clipboard()).toBe(rps.answer);
    const { name, content } = await app.save("download-output");
    expect([name, String(content)]).toEqual(["rps.out", rps.answer]);
  });

  await test.step("the user's text stays text wherever it is shown", async () => {
    const markup = '<i>&amp;"';
    await app.input.fill(`${markup}\n${rps.input}`);
    await expect(app.status).toContainText(`title line “${markup}”`);
    await app.mine.fill("<i>");
    await expect(app.verdict).toContainText("found <i>");
    await app.verdict.getByRole("button").click();
    await expect(app.page.getByLabel("Try your own list")).toHaveValue("<i>");
    await expect(app.page.locator("i")).toHaveCount(0);
    await app.input.fill(`3\n${markup}`);
    await expect(app.status.locator("code")).toHaveText(markup);
    await app.input.fill(`3\n${`${markup}\n`.repeat(2000)}`);
    await expect(app.$("input-preview")).toContainText(markup);
    await expect(app.page.locator("i")).toHaveCount(0);
  });
});

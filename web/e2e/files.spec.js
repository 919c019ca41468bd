import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { file, joi, phf, ringside, rps } from "./support/inputs.js";
import { expect, test } from "./support/test.js";

const accepted = (app) => expect(app.verdict).toHaveAttribute("data-verdict", "accepted");

test("a clipboard, files and folders", async ({ app, onDisk }, info) => {
  await test.step("a clipboard with a text and a picture is read as the text", async () => {
    for (const [into, { input, answer }] of [
      [app.input, joi],
      [app.view, rps],
    ]) {
      await app.page.evaluate(async (text) => {
        const canvas = new OffscreenCanvas(2, 2);
        canvas.getContext("2d");
        const item = {
          "text/plain": new Blob([text], { type: "text/plain" }),
          "image/png": canvas.convertToBlob(),
        };
        await navigator.clipboard.write([new ClipboardItem(item)]);
      }, input);
      await into.press("ControlOrMeta+V");
      await app.solved(answer);
    }
  });

  await test.step("a test is picked from a dropped folder, a picked one, and a zip", async () => {
    const [folder, zip] = [info.outputPath("tests", "joi"), info.outputPath("suite.zip")];
    ringside(["gen", "joi", "--suite", folder]);
    ringside(["gen", "joi", "--suite", zip]);
    for (const [name, give] of Object.entries({
      10: () => app.drop({ files: [info.outputPath("tests")] }, app.view),
      11: () => app.$("input-folder").setInputFiles(folder),
      12: () => app.$("input-file").setInputFiles(zip),
    })) {
      await give();
      await app
        .$("bundle")
        .getByText(new RegExp(`(^|/)${name}$`))
        .click();
      await expect(app.input).toHaveValue(await readFile(join(folder, `${name}.in`), "utf8"));
      await expect(app.page.getByText(`${name}.out agrees with ours`)).toBeVisible();
      await expect(app.mine, "the judge's answer is not taken for the user's").toHaveValue("");
    }
    await app.$("bundle-open").click();
    await expect(app.$("bundle")).toBeVisible();
  });

  await test.step("an input dropped with its output fills both boxes", async () => {
    await app.drop({ files: [await onDisk("a.out", rps.answer), await onDisk("a.in", rps.input)] }, app.view);
    await app.solved(rps.answer);
    await accepted(app);
  });
});

test("among a test's files, the user's own output is checked", async ({ app }) => {
  const pick = (files) =>
    app
      .$("input-file")
      .setInputFiles(Object.entries(files).map(([name, content]) => ({ ...file(content), name })));
  const wrong = rps.answer.replace("RRP", "SSS");
  for (const [mine, others] of [
    ["rps.out", { "rps.in": rps.input, "rps.ok": rps.answer }],
    ["my.out", { "1.in": rps.input, "1.out": rps.answer }],
    ["my.out", { "1.in": rps.input }],
  ]) {
    await app.load(rps.input);
    await app.mine.fill(rps.answer);
    await accepted(app);
    await pick({ ...others, [mine]: wrong });
    await expect(app.verdict).toHaveAttribute("data-verdict", "wrong");
    await expect(app.verdict).toContainText(`The output in ${mine}`);
  }
  await pick({ "1.in": rps.input, "1.out": rps.answer, "second.out": wrong });
  await expect(app.$("bundle")).toContainText("Which output is yours?");
});

test("pasting", async ({ app }) => {
  await test.step("an input on one line replaces a sample", async () => {
    await app.paste("2 1 PH 1 F");
    await app.solved("HF\n");
  });

  await test.step("an output under a broken input is told why it has no verdict", async () => {
    await app.mine.fill(phf.answer);
    await app.input.fill("5 3\nPHF\n");
    await expect(app.$("check")).toContainText("once there is a solved input");
  });
});

test("a file that the browser refuses in a dropped class still gets its row", async ({ app, onDisk }) => {
  await app.page.evaluate(() => {
    const unread = [
      {
        isDirectory: false,
        fullPath: "/9B/ana.py",
        file: (_, fail) => fail(new DOMException("too long a path")),
      },
    ];
    const readEntries = (give) => give(unread.splice(0));
    DataTransferItem.prototype.webkitGetAsEntry = () => ({
      isDirectory: true,
      createReader: () => ({ readEntries }),
    });
  });
  await app.$("class-jump").click();
  await app.drop({ files: [await onDisk("9B", "")] }, app.$("class-title"));
  await expect(app.$("class-rows").locator("[data-verdict=unknown]")).toContainText(
    "“ana.py” could not be read",
  );
});

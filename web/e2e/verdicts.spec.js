import { file, generated, joi, millionLines, phf, rps } from "./support/inputs.js";
import { expect, test } from "./support/test.js";

const verdictIs = (app, verdict) => expect(app.verdict).toHaveAttribute("data-verdict", verdict);

test("checking an output", async ({ app, onDisk, baseURL }) => {
  await test.step("an output can be picked or dropped, in UTF-16 or empty", async () => {
    await app.$("my-output-file").setInputFiles(file(Buffer.from("\ufeffPHFP\r\n", "utf16le")));
    await verdictIs(app, "accepted");
    await app.drop({ files: [await onDisk("empty.out", "")] }, app.$("check"));
    await expect(app.verdict).toContainText("the output has ended");
    await expect(app.input).toHaveValue(phf.input);
  });

  await test.step("the verdict follows the output and the input", async () => {
    for (const [output, verdict, words] of [
      ["PHFP", "accepted", "Accepted"],
      ["P H F P\n", "whitespace", "a judge would refuse the white space"],
      ["phfp", "wrong", "not one of"],
      ["PHF", "wrong", "too short"],
      ["PHFPP", "wrong", "too long"],
    ]) {
      await app.mine.fill(output);
      await expect(app.verdict).toContainText(words);
      await verdictIs(app, verdict);
    }
    await app.input.fill("5 4\nPHFPP\n5 H\n4 F\n5 P\n5 P\n");
    await verdictIs(app, "accepted");
    await app.$("my-output-clear").click();
    await expect(app.verdict).toBeEmpty();
    await expect(app.verdict).not.toHaveAttribute("data-verdict");
  });

  await test.step("the stress command is ready to copy", async () => {
    await app.tab("Rps").click();
    await app.solved(rps.answer);
    await app.openTerminalCommand();
    await app.$("copy-stress").click();
    await expect(app.$("stress-remark")).toHaveText("Copied.");
    expect(await app.clipboard()).toBe(`ringside stress rps --base ${baseURL} -- ./a.out`);
  });
});

test("a wrong output is explained, and one click shows its step", async ({ app }) => {
  for (const [problem, input, output, step, why] of [
    ["PHF", phf.input, "PPFP", 1, "player 5 wins with paper (H). The last takeover is in match 4"],
    ["Rps", rps.input, "PPP\nPPP\nPPS\nRRP\n", 2, "Your list scores 3, the best scores 4."],
    ["JOI Editor", joi.input, "jOOOi", 4, "a capital never pairs again"],
  ]) {
    await test.step(problem, async () => {
      await app.load(input);
      await app.mine.fill(output);
      await expect(app.verdict).toContainText(`Wrong answer at step ${step}`);
      await expect(app.verdict).toContainText(why);
      await app.button(`Show step ${step} in the picture`).click();
      await app.atStep(step);
      await expect(app.view).toBeInViewport({ ratio: 1 });
    });
  }
});

test("wrong steps", async ({ app }) => {
  await test.step("a wrong list is played beside the optimum, even from the trie", async () => {
    await app.load(rps.input);
    await app.tab("Trie").click();
    await app.mine.fill("PPP\nPPP\nPPS\nRRP\n");
    await app.verdict.getByRole("button").click();
    await app.selected("Championship");
    await expect(app.page.getByLabel("Try your own list")).toHaveValue("PPP");
  });

  await test.step("every wrong step is marked, in a small output and a large, and can be gone to", async () => {
    for (const [recipe, wrong, marks, onSlider] of [
      ["rps --n 9 --k 3", [2, 5, 6], "#my-output-flags u", "M2 0H2.001M5 0H6.001"],
      // Steps that are closer than a pixel are one mark.
      ["rps --n 3000 --k 6", [1500, 1502, 1503], "#my-output-preview u", "M1500 0H1503.001"],
    ]) {
      const { input, answer } = generated(recipe);
      const lines = answer.split("\n");
      for (const step of wrong)
        lines[step - 1] = lines[step - 1].replace(/./, (move) => (move === "P" ? "R" : "P"));
      await app.load(input);
      await app.mine.fill(lines.join("\n"));
      await expect(app.page.locator(marks)).toHaveText(wrong.map((step) => lines[step - 1]));
      await expect(app.page.locator("#wrong-marks path")).toHaveAttribute("d", onSlider);
      for (const [button, step] of [
        ["wrong-next", wrong[1]],
        ["wrong-next", wrong[2]],
        ["wrong-previous", wrong[1]],
      ]) {
        await app.$(button).click();
        await app.atStep(step);
        await expect(app.verdict).toContainText(`at step ${step.toLocaleString("en")}`);
      }
    }
  });
});

test("one wrong line in a million is found", async ({ app }) => {
  const { input, answer } = millionLines();
  const lines = answer.split("\n");
  await app.load(input);
  await app.paste(lines.with(876_542, lines[876_542] === "P" ? "R" : "P").join("\n"), app.mine);
  await expect(app.verdict).toContainText("1 of 1,000,000 steps differs");
  await expect(app.mine).toHaveValue("");
  await expect(app.$("my-output-preview-size")).toContainText("1,000,000 lines");
  await app.verdict.getByRole("button").click();
  await app.atStep(876_543);
});

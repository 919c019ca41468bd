import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { inflateRawSync } from "node:zlib";
import { generated, joi, phf, ringside } from "./support/inputs.js";
import { expect, test } from "./support/test.js";

const size = (app, name) => app.$("sizes").getByLabel(name, { exact: true });

/** Reads the deflated files of a zip archive, by name. */
function unzip(archive) {
  const files = {};
  const [short, long] = [(at) => archive.readUInt16LE(at), (at) => archive.readUInt32LE(at)];
  const directory = long(archive.length - 6);
  for (let at = directory; archive.toString("latin1", at, at + 4) === "PK\x01\x02"; ) {
    const [name, header] = [archive.toString("utf8", at + 46, at + 46 + short(at + 28)), long(at + 42)];
    const data = header + 30 + short(header + 26) + short(header + 28);
    files[name] = String(inflateRawSync(archive.subarray(data, data + long(at + 20))));
    at += 46 + short(at + 28) + short(at + 30) + short(at + 32);
  }
  return files;
}

async function filesIn(folder) {
  const files = {};
  for (const entry of await readdir(folder)) files[entry] = await readFile(join(folder, entry), "utf8");
  return files;
}

test.beforeEach(({ app }) => app.openGenerator());

test("every shape gives the bytes of ringside gen", async ({ app }) => {
  for (const [id, tab] of Object.entries({ phf: "PHF", rps: "Rps", joi: "JOI Editor" })) {
    await test.step(tab, async () => {
      const seed = "18446744073709551615";
      await app.tab(tab).click();
      await app.$("seed").fill(seed);
      const shapes = await app.page
        .locator("#shape option")
        .evaluateAll((all) => all.map((one) => one.value));
      expect(shapes.length).toBeGreaterThan(4);
      for (const shape of shapes) {
        await app.$("shape").selectOption(shape);
        await app.$("generate").click();
        await expect(app.input).toHaveValue(ringside(["gen", id, "--shape", shape, "--seed", seed]));
      }
      await app.solved();
    });
  }
});

test("a preset fills in the sizes, and a full-size test has a short link", async ({ app, stranger }) => {
  await app.$("preset").selectOption("max");
  await expect(size(app, "N")).toHaveValue("1000000");
  await size(app, "Q").fill("9e4");
  await expect(app.$("preset")).toHaveValue("");
  await app.$("generate").click();
  await app.atStep(90_000);
  await app.enter(app.$("go-to-step"), 4321);
  await expect(app.$("share")).toHaveText("Share");
  const link = await app.share();
  expect(link.length).toBeLessThan(250);

  await stranger.open(link);
  await stranger.atStep(4321);
  await stranger.savesAnswer(generated("phf --n 1000000 --q 90000").answer);
  await expect(size(stranger, "Q")).toHaveValue("90000");
});

test("the generator's messages", async ({ app }) => {
  await test.step("generating is shown, and a cancel leaves the answer and the step", async () => {
    await app.$("previous").click();
    await app.hold("generate");
    await app.$("generate").click();
    await app.state("working");
    await expect(app.status).toHaveText("Generating the test…");
    await app.$("cancel").click();
    await app.solved(phf.answer);
    await app.atStep(2);
  });

  await test.step("sizes beyond the judge's draw a warning", async () => {
    await expect(app.$("generator-warning")).toBeEmpty();
    await size(app, "Q").fill("100001");
    await expect(app.$("generator-warning")).toContainText("The judge allows Q up to 100,000");
  });

  await test.step("a bad recipe is refused, and the answer stays", async () => {
    for (const [field, value, words] of [
      [size(app, "N"), "99999999", "over Ringside's limit"],
      [size(app, "N"), "", "does not give N"],
      [size(app, "N"), "2.5", "N must be a whole number"],
      [app.$("seed"), "-1", "The seed must be"],
    ]) {
      await app.enter(field, value);
      await expect(app.$("generator-remark")).toContainText(words);
      await app.solved(phf.answer);
    }
  });
});

test("packs and suites", async ({ app }, info) => {
  await test.step("a pack can be cancelled, and the next one is made", async () => {
    await app.hold("pack");
    await app.$("save-pack").click();
    await app.held();
    await app.$("cancel-pack").click();
    await expect(app.$("pack-remark")).toBeEmpty();
    await expect(app.$("save-pack")).toBeFocused();
    expect(Object.keys(unzip((await app.save("save-pack")).content))).toContain("01.out");
  });

  await test.step("the pack holds the files of gen --pack, whatever is solved meanwhile", async () => {
    await size(app, "N").fill("300");
    await app.hold("pack");
    const saved = app.save("save-pack");
    await app.held();
    await expect(app.$("pack-remark")).toContainText("pack");
    await app.input.fill(joi.input);
    await app.solved(joi.answer);
    await app.release();
    const { name, content } = await saved;

    const folder = info.outputPath("pack");
    ringside(["gen", "phf", "--n", "300", "--pack", folder]);
    expect(name).toBe("phf-tests.zip");
    expect(unzip(content)).toEqual(await filesIn(folder));
    await expect(app.$("pack-remark")).toBeEmpty();
  });

  await test.step("the suite holds the files of gen --suite", async () => {
    await app.tab("JOI Editor").click();
    const { name, content } = await app.save("save-suite");
    const folder = info.outputPath("suite");
    ringside(["gen", "joi", "--suite", folder]);
    expect(name).toBe("joi-suite.zip");
    expect(unzip(content)).toEqual(await filesIn(folder));
  });
});

import { joi, phf, rps } from "./support/inputs.js";
import { expect, test } from "./support/test.js";

/** Runs in a page: how far the top of an export is from a screenshot at its worst, from 0 to 1. */
async function difference({ exported, type, screenshot }) {
  const load = async (type, base64) => {
    const image = new Image();
    image.src = `data:${type};base64,${base64}`;
    await image.decode();
    return image;
  };
  const [actual, expected] = [await load(type, exported), await load("image/png", screenshot)];
  // Averaged over blocks, the smoothing of edges no longer counts.
  const block = 12;
  const [columns, rows] = [expected.width, expected.height].map((size) => Math.floor(size / block));
  const blocksOf = (image) => {
    const context = new OffscreenCanvas(columns * block, rows * block).getContext("2d");
    context.drawImage(image, 0, 0, expected.width, (image.height * expected.width) / image.width);
    const sums = new Float64Array(columns * rows * 4);
    context.getImageData(0, 0, columns * block, rows * block).data.forEach((value, i) => {
      const column = Math.floor(i / 4 / block) % columns;
      const row = Math.floor(i / 4 / block / block / columns);
      sums[(row * columns + column) * 4 + (i % 4)] += value / 255 / block ** 2;
    });
    return sums;
  };
  const theirs = blocksOf(expected);
  return Math.max(...blocksOf(actual).map((value, i) => Math.abs(value - theirs[i])));
}

for (const [name, input, tab, colorScheme] of [
  ["phf-tournament-3", phf.input, "Tournament", "light"],
  ["phf-tree-3", phf.input, "Segment tree", "dark"],
  ["rps-championship-4", rps.input, "Championship", "dark"],
  ["rps-trie-4", rps.input, "Trie", "light"],
  ["joi-keystrokes-5", joi.input, "Keystrokes", "dark"],
]) {
  test(`${name} saves as SVG and PNG that look as it does`, async ({ app, context }) => {
    await app.page.emulateMedia({ colorScheme });
    await app.load(input);
    await app.tab(tab).click();
    await app.idle();
    const [svg, png] = [await app.save("save-svg"), await app.save("save-png")];
    expect([svg.name, png.name]).toEqual([`${name}.svg`, `${name}.png`]);
    const written = await app.page.evaluate(
      (markup) => new DOMParser().parseFromString(markup, "image/svg+xml").documentElement.textContent,
      String(svg.content),
    );
    for (const words of await app.page.locator("#caption, .note, #legend li").allTextContents()) {
      expect(written).toContain(words.replace(/ \([^)]*\)$/, "")); // a file gives no advice on clicking
    }
    expect(written).not.toContain("click");
    expect(String(svg.content)).not.toMatch(/var\(|data-do/);

    const screenshot = (await app.view.screenshot({ animations: "disabled" })).toString("base64");
    const outside = await context.newPage();
    for (const [type, { content }] of Object.entries({ "image/svg+xml": svg, "image/png": png })) {
      const exported = content.toString("base64");
      expect(await outside.evaluate(difference, { exported, type, screenshot }), type).toBeLessThan(0.2);
    }
  });
}

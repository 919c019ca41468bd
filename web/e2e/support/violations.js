import axe from "axe-core";

/** What axe finds in a page or a frame as it is now. */
export async function violationsIn(target) {
  if (!(await target.evaluate(() => "axe" in globalThis))) await target.evaluate(axe.source);
  const { violations } = await target.evaluate(() =>
    // Preloading would fetch the style sheet, which the page has no need to allow.
    globalThis.axe.run({ resultTypes: ["violations"], preload: false, iframes: false }),
  );
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join(", ")}`);
}

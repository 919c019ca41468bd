// The oldest browsers that the page serves, and what MDN's data says that they lack.

import { createRequire } from "node:module";

/** @typedef {import("@mdn/browser-compat-data").Identifier} Feature */

/** @type {import("@mdn/browser-compat-data").CompatData} */
export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

export const oldestBrowsers = /** @type {const} */ ([
  ["chrome", 109],
  ["firefox", 115],
  ["safari", 16.4],
]);

/** The page may use these though a browser lacks them, for the reason given. */
const exceptions = new Map([
  ["api.ClipboardItem", "browser/clipboard.go looks before it uses it"],
  ["css.properties.overflow-anchor", "it turns off what Safari does not do"],
  ["css.properties.scrollbar-gutter", "a viewer lays itself out again when a scroll bar takes room"],
  ["css.properties.user-select", "the prefixed property stands beside it"],
  ["css.selectors.-webkit-inner-spin-button", "appearance does the same in Firefox"],
]);

/**
 * @param {string[]} path
 * @returns {Feature | undefined}
 */
const featureAt = (path) =>
  path.reduce((/** @type {any} */ at, name) => (at && Object.hasOwn(at, name) ? at[name] : undefined), data);

/**
 * Names the oldest browsers that lack a feature. One that MDN does not list lacks nothing.
 * @param {string[]} path
 */
function browsersWithout(path) {
  const support = featureAt(path)?.__compat?.support;
  if (!support || exceptions.has(path.slice(0, 3).join("."))) return [];
  // A version is a number, maybe after "≤", or else "preview" or false.
  const number = (/** @type {unknown} */ version) => Number.parseFloat(String(version).replace("≤", ""));
  return oldestBrowsers
    .filter(([browser, oldest]) =>
      [support[browser] ?? []].flat().every((range) => {
        const isNonstandard = range.flags || range.prefix || range.alternative_name;
        return (
          isNonstandard || !(number(range.version_added) <= oldest) || number(range.version_removed) <= oldest
        );
      }),
    )
    .map((browser) => browser.join(" "));
}

/** @typedef {{line: number, message: string}} Finding */

/**
 * A name may stand for several features. It is at fault only if none of them is there.
 * @param {number} line
 * @param {string[][]} candidates
 * @returns {Finding[]}
 */
export function findingsFor(line, candidates) {
  const listed = candidates.filter((path) => featureAt(path)?.__compat);
  if (listed.length === 0 || listed.some((path) => browsersWithout(path).length === 0)) return [];
  return [{ line, message: `${listed[0].join(".")} is not in ${browsersWithout(listed[0]).join(", ")}` }];
}

/**
 * Finds every feature under a path by its own name, down to some depth.
 * @param {string[]} path
 * @param {number} depth
 * @param {Map<string, string[][]>} index
 */
export function indexByName(path, depth, index = new Map()) {
  for (const key of Object.keys(featureAt(path) ?? {}).filter((key) => key !== "__compat")) {
    const name = key.replace(/_static$/, "");
    index.set(name, [...(index.get(name) ?? []), [...path, key]]);
    if (depth > 1) indexByName([...path, key], depth - 1, index);
  }
  return index;
}

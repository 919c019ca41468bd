/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** @param {number[]} values */
export const geometricMean = (values) => values.reduce((product, v) => product * v, 1) ** (1 / values.length);

/** @param {string[]} cells */
export const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

/**
 * Starts a Markdown table whose columns after the first hold numbers.
 * @param {string[]} titles
 */
export function head(...titles) {
  row(...titles);
  console.log(`|---|${"--:|".repeat(titles.length - 1)}`);
}

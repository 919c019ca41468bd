// Drives the real page in a fresh browser profile.

import { readFileSync } from "node:fs";

/** @typedef {import("@playwright/test").Page} Page */

// Put in front of the loader, on the page and so in its workers, to reach Go's memory.
const memoryHook = `{
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    globalThis.goMemory = instance.exports.mem;
    return instance;
  };
}`;

/** @param {import("./cases.js").Workbench} bench */
export async function newTab(bench) {
  const permissions = ["clipboard-read", "clipboard-write"];
  return bench.browser.newPage({ viewport: { width: 1440, height: 900 }, permissions });
}

/** @param {import("./cases.js").Workbench} bench */
export async function openTab(bench) {
  const page = await newTab(bench);
  await page.route("**/*.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ contentType: "text/javascript", body: memoryHook + (await response.text()) });
  });
  await page.goto(bench.url);
  await settle(page);
  return page;
}

/**
 * Waits for the picture, and then for the work that trails it, such as saving
 * the draft, so that it does not run beside the next measurement.
 * @param {Page} page
 */
export async function settle(page) {
  await page.waitForSelector('body:has(#status[data-state="solved"]) #view[data-step]');
  await page.waitForTimeout(300);
}

/**
 * Picks a file, and returns the engine's milliseconds to decode, parse and solve it.
 * @param {Page} page
 * @param {string} path
 */
export async function solveFile(page, path) {
  await page.locator("#status").evaluate((status) => status.removeAttribute("data-solve-ms"));
  await page.setInputFiles("#input-file", path);
  await page.waitForSelector("#status[data-solve-ms]");
  await settle(page);
  return Number(await page.getAttribute("#status", "data-solve-ms"));
}

/** @param {Page} page */
export async function downloadAnswer(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#download-output")]);
  return readFileSync(await download.path());
}

/**
 * WebAssembly memory never shrinks, so its size is also its peak.
 * @param {Page} page
 */
export async function goMegabytes(page) {
  const size = "goMemory.buffer.byteLength / 1e6";
  return {
    page: Number(await page.evaluate(size)),
    engine: Number(await page.workers().at(-1)?.evaluate(size)),
  };
}

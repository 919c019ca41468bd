// Playwright's test, with a server, and a watch on every page for what must never happen.

import { mkdir, writeFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";
import { startNative } from "../../testing/servers.js";
import { App, interceptEngines } from "./app.js";

export { expect };

export const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from the pattern
    async ({}, use) => {
      const server = await startNative();
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],

  baseURL: ({ server }, use) => use(server.url),

  /** A test lists here the paths whose requests are meant to fail. */
  // biome-ignore lint/correctness/noEmptyPattern: as above
  failingPaths: ({}, use) => use([]),

  /** Opens a page in a context. The test fails if it logs an error or calls a third party. */
  watched: async ({ failingPaths }, use) => {
    const faults = [];
    await use((context) => openWatched(context, faults, failingPaths));
    expect(faults).toEqual([]);
  },

  /** The page before it is opened. */
  blank: async ({ context, watched }, use) => use(await watched(context)),

  /** The page, opened and solved. */
  app: async ({ blank }, use) => {
    await blank.open();
    await use(blank);
    await expectEveryText(blank);
  },

  /** Gives a page in a browser profile that has never seen the site. */
  stranger: async ({ browser, watched }, use) => {
    const context = await browser.newContext();
    await use(await watched(context));
    await context.close();
  },

  /** Writes a file that lasts as long as the test's results, and returns its path. */
  // biome-ignore lint/correctness/noEmptyPattern: as above
  onDisk: ({}, use, info) =>
    use(async (name, content) => {
      await mkdir(info.outputDir, { recursive: true });
      await writeFile(info.outputPath(name), content);
      return info.outputPath(name);
    }),
});

/** Opens a page that adds to faults each error that it logs, and each call to a third party. */
export async function openWatched(context, faults, failingPaths = []) {
  await context.addInitScript(interceptEngines);
  await context.addInitScript(reportPolicyViolations);
  const page = await context.newPage();
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("console", (message) => {
    const meant = failingPaths.some((path) => message.location().url.includes(path));
    if (message.type() === "error" && !meant) faults.push(`${message.text()} ${message.location().url}`);
  });
  page.on("request", (request) => {
    const { protocol, origin } = new URL(request.url());
    const leaves = protocol.startsWith("http") && !request.isNavigationRequest();
    if (leaves && origin !== new URL(page.url()).origin) faults.push(`request to ${request.url()}`);
  });
  return new App(page);
}

export async function expectEveryText(app) {
  expect(await app.page.content(), "a text is missing from a catalogue").not.toContain("⟦");
}

function reportPolicyViolations() {
  addEventListener("securitypolicyviolation", (event) => console.error(`CSP: ${event.violatedDirective}`));
}

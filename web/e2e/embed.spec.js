import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { distFolder } from "../testing/servers.js";
import { largeRps, rps } from "./support/inputs.js";
import { test as base, expect } from "./support/test.js";
import { violationsIn } from "./support/violations.js";

const types = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml" };

const test = base.extend({
  /** Someone's long article, with any HTML far down, and a copy of the site on a host that sends no headers. */
  article: async ({ context }, use) => {
    let body;
    const host = createServer(async (request, reply) => {
      const name = /^\/~coach\/([\w./-]+)/.exec(request.url)?.[1];
      reply.setHeader("Content-Type", name ? (types[extname(name)] ?? "text/plain") : "text/html");
      reply.end(name ? await readFile(join(distFolder, "site", name)) : body);
    });
    await once(host.listen(0, "127.0.0.1"), "listening");
    const { port } = host.address();
    const page = await context.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(String(error)));
    await use({
      page,
      plainHost: `http://127.0.0.1:${port}/~coach/`,
      // The browser neither paints nor resizes another site's frame while it is out of sight.
      reachFrame: () => page.locator("iframe").scrollIntoViewIfNeeded(),
      async show(html) {
        body = `<!doctype html><input autofocus><p style="height: 900px"></p>${html}<p style="height: 900px"></p>`;
        await page.goto(`http://localhost:${port}/`);
        return page.frameLocator("iframe").first();
      },
    });
    expect(faults).toEqual([]);
    host.close();
    host.closeAllConnections();
  },
});

/** Runs in every frame: storage throws, as it does where a browser blocks third parties'. */
function blockStorage() {
  globalThis.touched = [];
  for (const name of ["indexedDB", "sessionStorage", "localStorage"]) {
    Object.defineProperty(globalThis, name, {
      get() {
        globalThis.touched.push(name);
        throw new DOMException("blocked", "SecurityError");
      },
    });
  }
}

test("the snippet shows the stage, leaves its parent alone, and leads to the full page", async ({
  app,
  article,
  context,
}) => {
  await app.load(largeRps().input);
  await expect(app.$("share")).toHaveText("Upload and share");
  await app.share();
  expect(await violationsIn(app.page)).toEqual([]);
  await app.$("share-snippet-copy").click();
  await expect(app.$("share-snippet-remark")).toHaveText("Copied.");
  const snippet = await app.clipboard();
  expect(snippet).toContain("/embed.html#s.");

  const { page } = article;
  await page.addInitScript(blockStorage);
  const frame = await article.show(
    snippet.replace('loading="lazy"', 'sandbox="allow-scripts allow-same-origin allow-popups"'),
  );
  await expect(frame.locator("#view")).toHaveAttribute("data-step", "3000");
  await expect(frame.locator("#status")).toHaveAttribute("data-state", "solved");
  await expect(page.locator("input")).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await article.reachFrame();
  await frame.locator("#view").hover();
  const scrolled = await page.evaluate(() => scrollY);
  await page.mouse.wheel(0, 40);
  await page.waitForFunction((before) => scrollY > before, scrolled);

  const entries = await page.evaluate(() => history.length);
  await frame.getByRole("tab", { name: "Trie" }).click();
  await frame.locator("#previous").click();
  await expect(frame.locator("#view")).toHaveAttribute("data-step", "2999");
  expect(await page.evaluate(() => history.length)).toBe(entries);
  const inside = page.frames()[1];
  expect(await inside.evaluate(() => [...new Set(globalThis.touched)])).toEqual(["localStorage"]);
  expect(await violationsIn(inside)).toEqual([]);

  const [full] = await Promise.all([context.waitForEvent("page"), frame.locator("#full-page").click()]);
  await expect(full.locator("#view")).toHaveAttribute("data-step", "2999");
  await expect(full.getByRole("tab", { name: "Trie" })).toHaveAttribute("aria-selected", "true");
  await expect(full.locator("#output")).toBeVisible();
});

test("a link and its snippet can ask for practice", async ({ blank: app, article }) => {
  await app.open("./#rps");
  await app.share();
  await app.$("share-practice").check();
  await expect.poll(() => app.clipboard()).toContain("/?practice#l.");
  const snippet = await app.$("share-snippet").inputValue();
  const frame = await article.show(
    snippet.replace("<iframe", '<iframe sandbox="allow-scripts allow-same-origin"'),
  );
  await article.reachFrame();
  await app.enter(frame.locator("#practice-guess"), rps.answer.split("\n")[0]);
  await expect(frame.locator("#practice-feedback")).toHaveAttribute("data-outcome", "right");
  await expect(frame.locator("#full-page")).toHaveAttribute("href", /\/\?practice#l\./);
  expect(await violationsIn(article.page.frames()[1])).toEqual([]);
});

test("on a plain host only embed.html runs in a frame, and it fits any", async ({ article }) => {
  const { page, plainHost } = article;
  const refused = await article.show(`<iframe src="${plainHost}index.html"></iframe>`);
  await expect(refused.locator("body")).toHaveText(/^This page does not run in a frame\./);

  const frame = await article.show(`<iframe src="${plainHost}embed.html#phf" style="border: 0"></iframe>`);
  await article.reachFrame();
  await expect(frame.locator("#view")).toHaveAttribute("data-step", "3");
  await expect(frame.locator("header, #input, #output, #save-svg").filter({ visible: true })).toHaveCount(0);
  for (const [width, height] of [
    [1200, 700],
    [800, 450],
    [560, 400],
    [340, 480],
  ]) {
    await page.locator("iframe").evaluate((iframe, size) => Object.assign(iframe, size), { width, height });
    const overflow = () =>
      frame
        .locator("#stage")
        .evaluate((stage) => [
          innerWidth,
          stage.scrollWidth - stage.clientWidth,
          stage.scrollHeight - stage.clientHeight,
        ]);
    await expect.poll(overflow).toEqual([width, 0, 0]);
  }

  await page
    .locator("iframe")
    .evaluate((iframe) => iframe.contentWindow.location.replace(iframe.src.replace("#phf", "#l.cut")));
  await expect(frame.locator("#status")).toHaveAttribute("data-state", "error");
  await article.reachFrame();
  await expect(frame.locator("#status")).toBeInViewport({ ratio: 1 });
  expect(await violationsIn(page.frames()[1])).toEqual([]);
});

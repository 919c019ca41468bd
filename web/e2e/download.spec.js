import { once } from "node:events";
import { get } from "node:http";
import { expect, test } from "./support/test.js";

test("a first visit downloads at most 1.6 MB", async ({ blank: app, baseURL }) => {
  const urls = new Set();
  app.page.context().on("request", (made) => urls.add(made.url()));
  await app.open();
  urls.add(await app.page.locator('link[rel="icon"]').evaluate((icon) => icon.href)); // unseen without a window
  urls.add(baseURL + (await app.page.locator("[data-service-worker]").getAttribute("data-service-worker")));
  const files = [...urls].filter((url) => url.startsWith(baseURL));
  expect(files.filter((url) => url.endsWith(".wasm"))).toHaveLength(1);

  let total = 0;
  for (const url of files) {
    const [reply] = await once(get(url, { headers: { "Accept-Encoding": "gzip" } }), "response");
    for await (const chunk of reply) total += chunk.length;
  }
  expect(total).toBeLessThanOrEqual(1_600_000);
});

test("the first download for C++ is at most 35 MB", async ({ app }) => {
  const assets = JSON.parse(await app.$("assets").textContent());
  const needed = assets.filter(({ name }) => /^(editor|tools|compiler|sandbox|clang|sysroot)$/.test(name));
  expect(needed).toHaveLength(6);
  expect(needed.reduce((sum, { size }) => sum + size, 0)).toBeLessThanOrEqual(35_000_000);
});

test("an idle page warms the engine up, and shows nothing of it", async ({ blank: app }) => {
  await app.open();
  await app.page.waitForFunction(() => globalThis.engines.replies("warmUp") === 5);
  await app.$("first").click();
  await app.atStep(0);
  await expect(app.caption).toContainText("player 4 of 5");
});

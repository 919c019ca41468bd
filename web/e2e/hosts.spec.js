import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { distFolder } from "../testing/servers.js";
import { largeRps, phf, rps } from "./support/inputs.js";
import { test as base, expect } from "./support/test.js";

const types = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml" };

const test = base.extend({
  /** The site under a sub-path, on a host that knows neither our routes nor .wasm. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from the pattern
  plainHost: async ({}, use) => {
    const host = createServer(async (request, reply) => {
      const path = /^\/~coach\/ringside\/(assets\/[\w.-]+)?$/.exec(request.url);
      if (!path) return reply.writeHead(404).end("<h1>Not found</h1>");
      const name = path[1] ?? "index.html";
      reply.setHeader("Content-Type", types[extname(name)] ?? "text/plain");
      reply.end(await readFile(join(distFolder, "site", name)));
    });
    await once(host.listen(0, "127.0.0.1"), "listening");
    await use(`http://127.0.0.1:${host.address().port}/~coach/ringside/`);
    host.close();
    host.closeAllConnections();
  },
});

test("a plain host", async ({ blank: app, plainHost, stranger, failingPaths }) => {
  await test.step("it runs on a plain host under a sub-path", async () => {
    await app.open(plainHost);
    await app.load(rps.input);
    await expect(app.$("stress-command")).toHaveText(`ringside stress rps --base ${plainHost} -- ./a.out`);
    const link = await app.share();
    expect(link).toContain(`${plainHost}#l.`);
    await stranger.open(link);
    await stranger.solved(rps.answer);
  });

  await test.step("a plain host offers a file in place of a short link", async () => {
    failingPaths.push("api/health");
    const probed = app.page.waitForResponse("**/api/health");
    await app.load(largeRps().input);
    await probed;
    expect(await app.share()).toContain("#l.");
    await expect(app.$("share")).toHaveText("Share");
    await expect(app.$("share-warning")).toContainText("2,000");
    await expect(app.$("share-upload")).toBeHidden();
    await expect(app.$("share-file")).toBeVisible();
  });
});

for (const [fault, reply] of [
  ["missing", { status: 404 }],
  ["damaged", { body: "<h1>Please log in</h1>" }],
]) {
  test(`a ${fault} module gives a readable message`, async ({ blank: app, failingPaths }) => {
    failingPaths.push(".wasm");
    await app.page.route("**/*.wasm", (route) => route.fulfill(reply));
    await app.page.goto("./");
    await app.state("error");
    await expect(app.status).toContainText("Ringside could not run. Reload the page");
    await expect(app.status).toBeVisible();
  });
}

test("the module is fetched once, however many engines start", async ({ blank: app }) => {
  const modules = [];
  app.page.on("request", (request) => request.url().endsWith(".wasm") && modules.push(request));
  await app.open();
  await app.openGenerator();
  await app.save("save-pack");
  expect(modules).toHaveLength(1);
});

test("ringside.html works from disk with no network", async ({ blank: app, context }) => {
  await context.setOffline(true);
  await app.open(pathToFileURL(join(distFolder, "ringside.html")).href);
  await app.solved(phf.answer);
  const { input, answer } = largeRps();
  await app.load(input);
  await app.savesAnswer(answer);
  expect((await app.save("save-png")).name).toBe("rps-championship-3000.png");
  await app.load(rps.input);
  expect((await app.save("save-animation")).content.toString("latin1", 0, 6)).toBe("GIF89a");
  await app.$("previous").click();
  const link = await app.share();
  await expect(app.$("share-snippet")).toBeHidden();
  await expect(app.$("share-warning")).toContainText("a file on this computer");
  await app.page.goto("about:blank");
  await app.open(link);
  await app.atStep(3);
});

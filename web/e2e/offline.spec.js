// The page without a network: from its service worker, and as one file.

import { cp, readdir, readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { distFolder, startNative } from "../testing/servers.js";
import { phf } from "./support/inputs.js";
import { expect, Panel, test } from "./support/program.js";
import { stored } from "./support/store.js";

test.use({ serviceWorkers: "allow" });
test.beforeEach(({ failingPaths }) => failingPaths.push("api/health", "favicon.ico"));

/** Waits until the open release is the one that would open without a network. */
const takenOver = (app) =>
  expect
    .poll(() =>
      app.page.evaluate(async () => {
        const { active } = await navigator.serviceWorker.ready;
        const name = document.querySelector("[data-service-worker]").dataset.serviceWorker;
        return active.state === "activated" && active.scriptURL.endsWith(name);
      }),
    )
    .toBe(true);

async function judgesBothLanguages(app) {
  await app.load("3\nooo\n");
  const panel = new Panel(app);
  await panel.expectRun("a.py", "print('OOo')", "accepted");
  await panel.expectRun("a.cpp", '#include <bits/stdc++.h>\nint main() { std::cout << "OOO"; }', "wrong");
  await expect(app.$("program-editor").locator(".cm-content")).toContainText("std::cout");
}

/** Copies the site as another release, with a new title, tools module and worker. */
async function nextRelease(folder) {
  await cp(join(distFolder, "site"), folder, { recursive: true });
  let page = await readFile(join(folder, "index.html"), "utf8");
  for (const name of await readdir(folder, { recursive: true })) {
    const renamed = name.replace(/^(service-worker|assets\/tools)-/, "$1-2");
    await rename(join(folder, name), join(folder, renamed));
    page = page.replace(name, renamed);
  }
  await writeFile(join(folder, "index.html"), page.replace("<html ", "<html data-next "));
  return folder;
}

test("one visit is enough for ringside-serve's page to open with the server stopped", async ({
  blank: app,
}) => {
  const server = await startNative();
  try {
    await app.open(server.url);
    await takenOver(app);
  } finally {
    await server.stop();
  }
  await app.open(`${server.url}index.html?from=mail#phf`);
  await app.solved(phf.answer);
});

test("after one button, the page judges programs with its host stopped", async ({ blank: app, host }) => {
  await app.open(host.url);
  await takenOver(app);
  expect(host.requests.filter((path) => path.endsWith(".bin"))).toEqual([]);

  host.intercept = (request) => request.url.includes("clang-"); // it never answers
  await app.$("offline-download").dblclick();
  await expect(app.$("offline-activity")).toContainText(/[1-9]\d* of \d+ MB/);
  await expect(app.$("offline-progress")).toBeInViewport();
  await app.$("offline-cancel").click();
  await expect(app.$("offline-download")).toBeFocused();
  host.intercept = undefined;
  await app.page.keyboard.press("Enter");
  await expect(app.$("offline-note")).toContainText("opens without a network");

  host.stop();
  await app.reload();
  await expect(app.$("offline")).toHaveAttribute("data-ready");
  await judgesBothLanguages(app);
});

test("a new release takes over whole or not at all, and keeps the work", async ({
  blank: app,
  host,
  failingPaths,
}, info) => {
  failingPaths.push("assets/tools-");
  const isNext = () => app.page.evaluate(() => document.documentElement.hasAttribute("data-next"));
  const opensLessonWithoutHost = async () => {
    host.intercept = (_, reply) => Boolean(reply.writeHead(502).end());
    await app.reload();
    await app.solved("OOo\n");
    await app.page.locator('[data-view="lesson"]').click();
    await expect(app.$("lesson-code")).toHaveAttribute("data-line", /./);
  };
  await app.open(host.url);
  await app.load("3\nooo\n");
  await stored(app, "3\nooo\n");
  await app.page.locator('[data-view="lesson"]').click();
  await expect(app.$("lesson-code")).toHaveAttribute("data-line", /./);
  await takenOver(app);

  host.folder = await nextRelease(info.outputPath("site"));
  host.intercept = (request, reply) => request.url.includes("tools-") && Boolean(reply.writeHead(503).end());
  await app.reload();
  expect(await isNext()).toBe(true);
  await expect(app.$("offline-note")).toContainText("cut short");
  await opensLessonWithoutHost();
  expect(await isNext()).toBe(false);

  await test.step("a host that is halfway through an update gives the worker the old page", async () => {
    const old = await readFile(join(distFolder, "site/index.html"));
    host.intercept = (request, reply) =>
      request.url === "/class/" && !request.headers.accept.includes("html") && Boolean(reply.end(old));
    await app.reload();
    await expect(app.$("offline-note")).toContainText("an earlier version");
  });

  host.intercept = undefined;
  await app.reload();
  await takenOver(app);
  await opensLessonWithoutHost();
  expect(await isNext()).toBe(true);
});

test("ringside-full.html judges programs from disk", async ({ blank: app, context }) => {
  await context.setOffline(true);
  await app.open(pathToFileURL(join(distFolder, "ringside-full.html")).href);
  await expect(app.$("offline")).toBeHidden();
  await judgesBothLanguages(app);
});

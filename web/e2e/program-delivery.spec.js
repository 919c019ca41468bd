// How the editor and the toolchains reach the page, and what it says without them.

import { execFile } from "node:child_process";
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { distFolder, webFolder } from "../testing/servers.js";
import { expect, Panel, test } from "./support/program.js";

const assets = join(distFolder, "site/assets");
const nameOf = (path) => /assets\/(\w+)-/.exec(path)?.[1];
const fetchedNames = (host) => [...new Set(host.requests.splice(0).map(nameOf))].filter(Boolean).sort();

test.beforeEach(({ failingPaths }) => failingPaths.push("api/health", "favicon.ico"));

async function openPython(app) {
  await app.load("3\nooo\n");
  const panel = new Panel(app);
  await panel.pick("a.py", "print('OOo')");
  return panel;
}

test("each part is fetched when it is first needed, at the size said, and once", async ({
  blank: app,
  host,
}) => {
  await app.open(host.url);
  expect(fetchedNames(host).filter((name) => name !== "icon")).toEqual(["ringside"]);

  const panel = await openPython(app);
  await expect(app.$("program-editor").locator(".cm-content")).toHaveText("print('OOo')");
  expect(fetchedNames(host).filter((name) => name !== "icon")).toEqual(["editor"]);
  const said = await app.$("program-supply").textContent();

  expect(await panel.press("program-run")).toBe("accepted");
  const packed = host.requests.filter((path) => path.endsWith(".bin"));
  expect(fetchedNames(host)).toEqual(["interpreter", "python", "stdlib", "tools"]);
  let bytes = 0;
  for (const path of packed) bytes += (await stat(join(assets, path.split("/").at(-1)))).size;
  expect(said).toContain(`${Math.ceil(bytes / 1e6)} MB`);

  // This host forbids the browser's own cache.
  await app.reload();
  await panel.pick("b.py", "print('OO' + 'o')");
  await expect(app.$("program-editor").locator(".cm-content")).toBeVisible();
  await expect(app.$("program-supply")).not.toContainText("MB");
  expect(await panel.press("program-run")).toBe("accepted");
  expect(host.requests.filter((path) => path.endsWith(".bin"))).toEqual([]);
});

test("a cut download goes on where it stopped, and a damaged one starts again", async ({
  blank: app,
  host,
  failingPaths,
}) => {
  failingPaths.push("assets/");
  await app.open(host.url);
  const panel = await openPython(app);
  await expect(app.$("program-editor").locator(".cm-content")).toBeVisible();
  const breaking = (name, act) => {
    host.intercept = (request, reply, body) => nameOf(request.url) === name && Boolean(act(reply, body));
  };
  const failsThen = async (button) => {
    await app.$(button).click();
    await expect(panel.report).toContainText("The download was cut short");
    await expect(panel.report).not.toHaveAttribute("data-verdict", /./);
  };

  breaking("stdlib", (reply) => reply.writeHead(503).end());
  await failsThen("program-run");
  breaking("stdlib", (reply) => reply.end("<h1>Please log in</h1>"));
  await failsThen("program-retry");

  const ARRIVED = 1 << 20;
  let held;
  breaking("stdlib", (reply, body) => {
    held = reply.writeHead(200, { "Content-Length": body.length });
    return reply.write(body.subarray(0, ARRIVED)) || true;
  });
  await app.$("program-retry").click();
  await expect(panel.report).toHaveAttribute("data-state", "loading");
  await expect(app.$("program-activity")).toContainText(/Downloading .* of \d+ MB/);
  await expect.poll(() => held?.writableLength).toBe(0);
  held.socket.end();
  await expect(panel.report).toContainText("The download was cut short");

  const ranges = [];
  host.intercept = (request) => void ranges.push(request.headers.range);
  expect(await panel.press("program-retry")).toBe("accepted");
  expect(ranges).toEqual([expect.stringMatching(/^bytes=[1-9]\d*-$/)]);
});

test("a file that is gone means that the site was updated", async ({ blank: app, host, failingPaths }) => {
  failingPaths.push("assets/");
  await app.open(host.url);
  const panel = await openPython(app);
  host.intercept = (request, reply) =>
    nameOf(request.url) === "stdlib" && Boolean(reply.writeHead(404).end());
  await app.$("program-run").click();
  await expect(panel.report).toContainText("Ringside has been updated");
  await expect(app.$("program-retry")).toBeHidden();
});

test("a lesson does not wait for a program that is running", async ({ blank: app, host }) => {
  await app.open(host.url);
  const panel = await openPython(app);
  await panel.pick("spin.py", "while True: pass");
  await app.$("program-test").click();
  await expect(panel.report).toHaveAttribute("data-state", "running");
  await app.page.evaluate(() => document.querySelector('[data-view="lesson"]').click());
  await expect(app.$("lesson-code")).toHaveAttribute("data-line", /./);
  await expect(panel.report).toHaveAttribute("data-state", "running");
});

test("every file fits a static host, and the licences come along", async ({ request }) => {
  for (const name of await readdir(assets)) {
    expect(name).toMatch(/-[0-9a-f]{16}\.\w+$/);
    expect((await stat(join(assets, name))).size, name).toBeLessThan(25 << 20);
  }
  const notices = await (await request.get("THIRD-PARTY-NOTICES.txt")).text();
  for (const part of [
    "LLVM Exceptions",
    "Mozilla Public",
    "PYTHON SOFTWARE",
    "@codemirror/view",
    "wasi_shim",
    "Henry Spencer",
    "HACL*",
    "workbox-precaching",
    "Dropbox",
  ]) {
    expect(notices).toContain(part);
  }
});

test("without Node the build and the page say what is missing", async ({
  blank: app,
  host,
  onDisk,
}, info) => {
  // An old Node is as good as none, and leaves the rest of the PATH as it is.
  const node = await onDisk("node", "#!/bin/sh\nexit 1\n");
  await promisify(execFile)("chmod", ["+x", node]);
  const env = {
    ...process.env,
    PATH: `${info.outputDir}:${process.env.PATH}`,
    RINGSIDE_DIST: info.outputPath("dist"),
  };
  const { stderr } = await promisify(execFile)(join(webFolder, "../build.sh"), { env });
  expect(stderr).toContain("Node.js 20 or later, with npm, is missing");

  host.folder = info.outputPath("dist/site");
  await app.open(host.url);
  await openPython(app);
  await expect(app.$("program-supply")).toContainText("built without its compilers");
  await expect(app.$("program-source")).toHaveValue("print('OOo')");
  await app.open(`${host.url}#joi`);
  await app.$("offline-download").click();
  await expect(app.$("offline-note")).toContainText("still needs its server");
});

test("the single file says where to go", async ({ blank: app }) => {
  await app.open(pathToFileURL(join(distFolder, "ringside.html")).href);
  await app.$("program-jump").click();
  await expect(app.$("program-supply")).toContainText("open ringside-full.html");
  expect((await stat(join(distFolder, "ringside.html"))).size).toBeLessThan(7e6);
});

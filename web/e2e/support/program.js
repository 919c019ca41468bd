// The program panel as a user meets it, and a static host that tests can watch and break.

import { execFile } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { distFolder, webFolder } from "../../testing/servers.js";
import { test as base, expect, expectEveryText, openWatched } from "./test.js";

/** It only ends a hang: a job loads a compiler, and may wait out several time limits on a busy machine. */
export const JOB_MS = 400_000;

export const titles = { joi: "JOI Editor", phf: "PHF", rps: "Rps" };

export const solution = (path) => join(webFolder, "../solvers/testdata/programs", path);
export const sample = (name) => join(webFolder, "../solvers/testdata/differences", name);

/** What `ringside judge` says of a source. */
export function judgeInTerminal(problem, path, flags) {
  return new Promise((resolve, reject) => {
    execFile(join(distFolder, "ringside"), ["judge", problem, "--json", ...flags, path], (error, json) => {
      if (error && error.code !== 1) return reject(error);
      resolve(JSON.parse(json));
    });
  });
}

/** Runs some steps under a short time limit, which comes with a set of one official test. */
export async function underTimeLimit(app, seconds, input, steps) {
  const files = { "1.in": input, "quick.properties": `time = ${seconds}\n` };
  await app.$("program-jump").click();
  await app.$("tests-file").setInputFiles(
    Object.entries(files).map(([name, text]) => ({
      name,
      mimeType: "text/plain",
      buffer: Buffer.from(text),
    })),
  );
  await expect(app.$("tests-own")).toBeVisible();
  await steps();
  await app.$("tests-own").click();
}

export class Panel {
  constructor(app) {
    this.app = app;
    this.report = app.$("program-report");
  }

  /** Takes a path, or a file's name and its text. */
  async pick(name, source) {
    const buffer = Buffer.from(source ?? (await readFile(name)));
    await this.app.$("program-file").setInputFiles({ name, mimeType: "text/plain", buffer });
    await expect(this.app.$("program-language")).toHaveValue(extname(name));
    await expect(this.report).toHaveAttribute("data-state", "idle");
  }

  /** Clicks a button, and returns the verdict. */
  async press(id) {
    await this.app.$(id).click();
    await expect(this.report).toHaveAttribute("data-state", "done", { timeout: JOB_MS });
    return this.report.getAttribute("data-verdict");
  }

  /** Runs a source on the page's input, and expects a verdict and some words in the report. */
  async expectRun(name, source, verdict, ...words) {
    await this.pick(name, source);
    const got = await this.press("program-run");
    const said = await this.report.textContent();
    expect.soft(got, `${source}\n${said}`).toBe(verdict);
    for (const part of words) expect.soft(said, source).toContain(part);
    return said;
  }
}

const types = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" };

export const test = base.extend({
  /** One page for all of a worker's tests, so that it loads each toolchain once. A failure ends the worker. */
  lasting: [
    async ({ browser, server }, use, { project }) => {
      const { viewport, locale, serviceWorkers } = project.use;
      const context = await browser.newContext({ viewport, locale, serviceWorkers, reducedMotion: "reduce" });
      const faults = [];
      const app = await openWatched(context, faults);
      await app.open(server.url);
      await use({ app, faults });
      await context.close();
    },
    { scope: "worker" },
  ],

  /** That page's panel, with JOI Editor's input "ooo", whose answer is OOo. */
  panel: async ({ lasting: { app, faults } }, use, info) => {
    info.setTimeout(2 * JOB_MS);
    await app.load("3\nooo\n");
    await expect(app.input).toHaveValue("3\nooo\n");
    await use(new Panel(app));
    await expectEveryText(app);
    expect(faults).toEqual([]);
  },

  /**
   * The site under a sub-path, with no headers of its own. It logs every request, and a test may
   * set `intercept(request, reply, body)` to answer one itself by returning true. `stop()` ends it early.
   */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from the pattern
  host: async ({}, use, info) => {
    info.setTimeout(2 * JOB_MS);
    const host = { requests: [], folder: join(distFolder, "site") };
    const server = createServer(async (request, reply) => {
      host.requests.push(request.url);
      const name = /^\/class\/(assets\/[\w.-]+|service-worker-\w+\.js)?(\?|$)/.exec(request.url);
      if (!name) return reply.writeHead(404).end();
      const path = name[1] ?? "index.html";
      const body = await readFile(join(host.folder, path)).catch(() => null);
      if (!body) return reply.writeHead(404).end();
      if (host.intercept?.(request, reply, body)) return;
      const from = Number(/^bytes=(\d+)-$/.exec(request.headers.range)?.[1] ?? 0);
      reply.writeHead(from ? 206 : 200, {
        "Content-Type": types[extname(path)] ?? "text/plain",
        "Cache-Control": "no-store",
        ...(from && { "Content-Range": `bytes ${from}-${body.length - 1}/${body.length}` }),
      });
      reply.end(body.subarray(from));
    });
    server.on("upgrade", (request, socket) => host.requests.push(request.url) && socket.destroy());
    await once(server.listen(0, "127.0.0.1"), "listening");
    host.port = server.address().port;
    host.url = `http://127.0.0.1:${host.port}/class/`;
    host.stop = () => server.close().closeAllConnections();
    await use(host);
    host.stop();
  },
});

export { expect };

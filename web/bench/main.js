// Prints the tables of docs/performance.md. Arguments pick some of them.

import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir, totalmem } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { startNative } from "../testing/servers.js";
import { Workbench } from "./cases.js";
import { classes } from "./class.js";
import { debugging } from "./debugger.js";
import { firstVisit, paste } from "./first.js";
import { junk } from "./junk.js";
import { leaks, steps } from "./pictures.js";
import { programs, slowdown } from "./programs.js";
import { stalledClients } from "./server.js";
import { memory, speed } from "./solving.js";
import { typing } from "./typing.js";

/** @type {Record<string, (bench: Workbench) => Promise<void>>} */
const tables = {
  speed,
  memory,
  paste,
  visit: firstVisit,
  server: stalledClients,
  steps,
  leaks,
  junk,
  programs,
  debugger: debugging,
  slowdown,
  classes,
  typing,
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(tables);
const unknown = wanted.find((name) => !Object.hasOwn(tables, name));
if (unknown) {
  console.error(`There is no table "${unknown}". The tables are ${Object.keys(tables).join(", ")}.`);
  process.exit(2);
}

const scratch = mkdtempSync(join(tmpdir(), "ringside-bench-"));
const server = await startNative();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
try {
  const gibibytes = Math.round(totalmem() / 2 ** 30);
  console.log(
    `${cpus().length} cores of ${cpus()[0].model}, ${gibibytes} GiB, Chromium ${browser.version()}`,
  );
  const bench = new Workbench(scratch, browser, server.url);
  for (const name of wanted) {
    console.log(`\n## ${name}\n`);
    await tables[name](bench);
  }
} finally {
  await browser.close();
  await server.stop();
  rmSync(scratch, { recursive: true });
}

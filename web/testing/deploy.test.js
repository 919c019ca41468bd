import assert from "node:assert/strict";
import { readdir } from "node:fs/promises";
import { test } from "node:test";
import { builtWorker } from "./servers.js";
import { runWrangler, scratchFolder } from "./support.js";

const FREE_PLAN_GZIP_KIB = 3 * 1024;

test("wrangler can bundle the Worker, with its bindings, within the size limit", async () => {
  const bundle = scratchFolder();
  const { stdout } = await runWrangler(["deploy", ...builtWorker(), "--dry-run", `--outdir=${bundle}`]);
  assert.match(stdout, /env\.LINKS \(ringside-links\)\s+R2 Bucket/);
  assert.match(stdout, /env\.UPLOADS \(300 requests\/60s\)\s+Rate Limit/);
  assert.ok(Number(/gzip: ([\d.]+) KiB/.exec(stdout)[1]) < FREE_PLAN_GZIP_KIB, stdout);
  assert.ok((await readdir(bundle)).some((name) => name.endsWith(".wasm")));
});

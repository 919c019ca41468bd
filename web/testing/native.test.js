// What only the ringside-serve process can show: flags, signals and crashes.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { request } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { distFolder, startNative } from "./servers.js";
import { download, idOf, randomPayload, run, scratchFolder, send, upload } from "./support.js";

const program = join(distFolder, "ringside-serve");

async function startFor(t, options) {
  const server = await startNative(options);
  t.after(() => server.stop());
  return server;
}

function assertRefusesToStart(flags, stderr) {
  const args = ["--addr=127.0.0.1:0", `--data=${scratchFolder()}`, ...flags];
  return assert.rejects(run(program, args, { timeout: 60_000 }), { code: 2, stdout: "", stderr });
}

test("explains itself, and defaults to loopback and the user's data folder", async () => {
  const home = scratchFolder();
  const { stdout } = await run(program, ["--help"], { env: { HOME: home, COLUMNS: "400" } });
  assert.match(stdout, /--addr=HOST:PORT .*default: 127\.0\.0\.1:8080/);
  assert.ok(stdout.includes(`(default: ${home}/`), stdout);
  assert.match((await run(program, ["--version"])).stdout, /^ringside-serve \S+\n$/);
});

test("names the flag that is wrong", async () => {
  const file = join(scratchFolder(), "file");
  await writeFile(file, "");
  await assertRefusesToStart(["--addr=8080"], /--addr: expected HOST:PORT/);
  await assertRefusesToStart(["--rate=0"], /--rate: expected 1 or more/);
  await assertRefusesToStart(["--quota=-1"], /--quota: expected 0 or more/);
  await assertRefusesToStart(["--port=1"], /unknown flag --port/);
  await assertRefusesToStart([`--data=${file}`], /cannot keep links in .*not a directory.*--data/);
});

test("fails clearly on a taken port", async (t) => {
  const { host } = new URL((await startFor(t)).url);
  await assertRefusesToStart([`--addr=${host}`], /cannot listen on 127\.0\.0\.1:\d+: .*in use.*--addr/);
});

test("keeps to its quota across a restart", async (t) => {
  const options = { data: scratchFolder(), flags: ["--quota=1"] };
  const kept = randomPayload(600_000);
  const first = await startFor(t, options);
  assert.equal((await upload(first, kept)).status, 201);
  await first.stop();

  const second = await startFor(t, options);
  const refused = await upload(second, randomPayload(600_000));
  assert.equal(refused.status, 507);
  assert.match(JSON.parse(refused.body).error, /no room/);
  assert.equal((await upload(second, kept)).status, 200);
});

test("takes uploads on loopback only under names that it knows", async (t) => {
  const server = await startFor(t, { flags: ["--host=ringside.example"] });
  for (const [Host, status] of [
    ["localhost:8080", 201],
    ["[::1]:8080", 201],
    ["Ringside.Example", 201],
    ["rebound.example:8080", 403],
  ]) {
    assert.equal((await upload(server, randomPayload(), { Host })).status, status, Host);
  }
});

test("finishes an upload that is under way when it is told to stop", async (t) => {
  const data = scratchFolder();
  const server = await startFor(t, { data });
  const payload = randomPayload();
  const pending = request(`${server.url}api/links`, { method: "POST", headers: { Expect: "100-continue" } });
  await once(pending, "continue"); // the handler is reading the body

  const stopped = server.stop("SIGTERM");
  await assert.rejects(async () => {
    for (let tries = 0; tries < 10_000; tries++) await send(server, "api/health");
  }, /ECONN|socket hang up/);
  const [reply] = await once(pending.end(payload), "response");
  assert.equal(reply.resume().statusCode, 201);
  assert.equal(await stopped, 0);
  assert.deepEqual(await readFile(join(data, "links", idOf(payload))), payload);
});

test("loses no acknowledged link when it is killed during uploads", async (t) => {
  const data = scratchFolder();
  const acknowledged = [];
  for (const killAfter of [1, 7, 19, 30, 43]) {
    const server = await startFor(t, { data });
    const goal = acknowledged.length + killAfter;
    let killed;
    const uploadUntilKilled = async (_, client) => {
      while (!killed) {
        const payload = randomPayload(100 << (2 * client)); // up to 1.6 MB
        const reply = await upload(server, payload).catch((error) => assert.ok(killed, error));
        if (!reply) return;
        assert.equal(reply.status, 201);
        if (acknowledged.push(payload) >= goal) killed ??= server.stop("SIGKILL");
      }
    };
    await Promise.all(Array.from({ length: 8 }, uploadUntilKilled));
    assert.equal(await killed, null);
  }

  const server = await startFor(t, { data });
  for (const payload of acknowledged) {
    assert.ok((await download(server, payload)).body.equals(payload), `${idOf(payload)} is lost`);
  }
  for (const id of await readdir(join(data, "links"))) {
    assert.equal(idOf(await readFile(join(data, "links", id))), id, "an entry is half written");
  }
});

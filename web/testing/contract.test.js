// One set of expectations, run against both hosts.

import assert from "node:assert/strict";
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { gunzipSync } from "node:zlib";
import { distFolder, startNative, startWorkerd } from "./servers.js";
import { download, idOf, randomPayload, runWrangler, scratchFolder, send, upload } from "./support.js";

const MAX_PAYLOAD = 4 << 20;
const IMMUTABLE = "public, max-age=31536000, immutable";

// writeEntry writes an entry behind the server's back, and so pins where entries live.
const hosts = {
  native: {
    start: startNative,
    async writeEntry(data, key, content) {
      await mkdir(join(data, "links"), { recursive: true });
      await writeFile(join(data, key), content);
    },
  },
  workerd: {
    start: startWorkerd,
    async writeEntry(data, key, content) {
      const file = join(scratchFolder(), "entry");
      await writeFile(file, content);
      const flags = ["--local", `--persist-to=${data}`, `--file=${file}`];
      await runWrangler(["r2", "object", "put", `ringside-links/${key}`, ...flags]);
    },
  },
};

function assertJSON(reply, status, expected) {
  assert.equal(reply.status, status, String(reply.body));
  assert.equal(reply.headers["content-type"], "application/json");
  assert.equal(reply.headers["cache-control"], "no-store");
  assert.deepEqual(JSON.parse(reply.body), expected);
}

function assertError(reply, status, cause) {
  assert.equal(reply.status, status, String(reply.body));
  const { error } = JSON.parse(reply.body);
  assert.match(error, cause);
  assertJSON(reply, status, { error });
}

async function assertServed(server, payload) {
  const reply = await download(server, payload);
  assert.equal(reply.status, 200);
  assert.ok(reply.body.equals(payload), "the payload came back changed");
}

for (const [name, host] of Object.entries(hosts)) {
  describe(name, () => {
    const old = Buffer.from("RSL\x01from the first release");
    const damaged = randomPayload();
    let server;

    before(async () => {
      const data = scratchFolder();
      await host.writeEntry(data, "links/7887757c05bb06ff4032450f5feb9fb1", old);
      await host.writeEntry(data, `links/${idOf(damaged)}`, damaged.subarray(0, -1));
      server = await host.start({ data });
    });
    after(() => server?.stop());

    test("says that it has short links", async () => {
      assertJSON(await send(server, "api/health"), 200, { service: "ringside", links: true });
    });

    test("stores a payload once, under its hash", async () => {
      const payload = randomPayload();
      assertError(await download(server, payload), 404, /no link/);
      assertJSON(await upload(server, payload), 201, { id: idOf(payload) });
      assertJSON(await upload(server, payload), 200, { id: idOf(payload) });
      await assertServed(server, payload);
    });

    test("opens an entry of an earlier release", () => assertServed(server, old));

    test("serves a payload as inert bytes", async () => {
      const payload = Buffer.from("RSL\x01<html><script>alert(1)</script>");
      await upload(server, payload, { "Content-Type": "text/html" });
      const { headers, body } = await download(server, payload);
      assert.deepEqual(body, payload);
      assert.equal(headers["content-type"], "application/octet-stream");
      assert.equal(headers["x-content-type-options"], "nosniff");
      assert.equal(headers["content-disposition"], "attachment");
      assert.match(headers["content-security-policy"], /default-src 'none'.*sandbox/);
      assert.equal(headers["cache-control"], IMMUTABLE);
      assert.equal(headers["access-control-allow-origin"], undefined);
    });

    test("answers HEAD without a body", async () => {
      const reply = await send(server, `api/links/${idOf(old)}`, { method: "HEAD" });
      assert.deepEqual([reply.status, reply.body.length], [200, 0]);
    });

    test("acknowledges every one of many equal uploads at once", async () => {
      const payload = randomPayload(50_000);
      for (const reply of await Promise.all(Array.from({ length: 12 }, () => upload(server, payload)))) {
        assertJSON(reply, reply.status === 201 ? 201 : 200, { id: idOf(payload) });
      }
      await assertServed(server, payload);
    });

    for (const [framing, headers] of [
      ["with a length", {}],
      ["in chunks", { "Transfer-Encoding": "chunked" }],
    ]) {
      test(`takes 4 MiB and no more, ${framing}`, async () => {
        const [largest, over] = [randomPayload(MAX_PAYLOAD), randomPayload(MAX_PAYLOAD + 1)];
        assertJSON(await upload(server, largest, headers), 201, { id: idOf(largest) });
        await assertServed(server, largest);
        assertError(await upload(server, over, headers), 413, /4 MiB/);
        assertError(await download(server, over), 404, /no link/);
      });
    }

    test("takes payloads of versions 1 to 8, and nothing else", async () => {
      assert.equal((await upload(server, Buffer.from("RSL\x08"))).status, 201);
      for (const text of ["", "RSL", "RSL\x00x", "RSL\x09x", "rsl\x01x", "<html>"]) {
        assertError(await upload(server, Buffer.from(text)), 400, /not a Ringside payload/);
        assertError(await download(server, Buffer.from(text)), 404, /no link/);
      }
    });

    test("refuses malformed ids", async () => {
      const id = idOf(old);
      const escaping = ["..%2F..%2Fsecret", `..%2Flinks%2F${id}`, `${id}%00`];
      for (const bad of ["", id.slice(1), `${id}0`, `${id}/`, id.toUpperCase(), ...escaping]) {
        assertError(await send(server, `api/links/${bad}`), 400, /32 lower-case hexadecimal/);
      }
    });

    test("names the methods that a route takes", async () => {
      for (const [method, path, allowed] of [
        ["GET", "api/links", "POST"],
        ["OPTIONS", "api/links", "POST"],
        ["PUT", `api/links/${idOf(old)}`, "GET, HEAD"],
        ["DELETE", `api/links/${idOf(old)}`, "GET, HEAD"],
        ["POST", "api/health", "GET, HEAD"],
      ]) {
        const reply = await send(server, path, { method });
        assertError(reply, 405, /this route takes/);
        assert.equal(reply.headers.allow, allowed);
      }
      assertError(await send(server, "api/other"), 404, /no such route/);
    });

    test("takes uploads from its own page, and from no other site's", async () => {
      const payload = randomPayload();
      for (const headers of [
        { "Sec-Fetch-Site": "cross-site" },
        { "Sec-Fetch-Site": "same-site" },
        { Origin: "https://elsewhere.example" },
        { Origin: "null" },
      ]) {
        assertError(await upload(server, payload, headers), 403, /other sites/);
      }
      assertError(await download(server, payload), 404, /no link/);
      assert.equal((await upload(server, payload, { "Sec-Fetch-Site": "same-origin" })).status, 201);
      assert.equal((await upload(server, payload, { Origin: new URL(server.url).origin })).status, 200);
    });

    test("reports a damaged entry, and lets an upload repair it", async () => {
      assertError(await download(server, damaged), 500, /damaged/);
      assert.equal((await upload(server, damaged)).status, 201);
      await assertServed(server, damaged);
    });

    test("serves the page under a strict policy, to be revalidated", async () => {
      const { status, headers, body } = await send(server, "");
      assert.equal(status, 200);
      assert.deepEqual(body, await readFile(join(distFolder, "site/index.html")));
      const [, inPage] = /"Content-Security-Policy" content="(default-src 'none';[^"]+)"/.exec(body);
      assert.equal(headers["content-security-policy"], `${inPage}; frame-ancestors 'none'`);
      assert.equal(headers["x-content-type-options"], "nosniff");
      assert.equal(headers["cache-control"], "no-cache");
      assert.equal((await send(server, "", { headers: { "If-None-Match": headers.etag } })).status, 304);
    });

    test("lets other sites frame embed.html, and nothing else", async () => {
      const follow = async (path) => {
        const reply = await send(server, path);
        return reply.status === 307 ? send(server, reply.headers.location.slice(1)) : reply;
      };
      const { status, headers, body } = await follow("embed.html?practice");
      assert.equal(status, 200);
      assert.deepEqual(body, await readFile(join(distFolder, "site/embed.html")));
      const [, inPage] = /"Content-Security-Policy" content="(default-src 'none';[^"]+)"/.exec(body);
      assert.equal(headers["content-security-policy"], inPage);
      assert.equal(headers["x-content-type-options"], "nosniff");
      assert.equal(headers["cache-control"], "no-cache");

      const icon = (await readdir(join(distFolder, "site/assets"))).find((name) => name.endsWith(".svg"));
      for (const path of ["index.html", "?embed.html", "THIRD-PARTY-NOTICES.txt", `assets/${icon}`]) {
        assert.match(
          (await follow(path)).headers["content-security-policy"],
          /frame-ancestors 'none'$/,
          path,
        );
      }
    });

    test("serves assets compressed, typed and cached for good", async () => {
      const types = { css: /^text\/css/, js: /javascript/, svg: /^image\/svg/, wasm: /^application\/wasm$/ };
      const assets = await readdir(join(distFolder, "site/assets"));
      for (const [extension, type] of Object.entries(types)) {
        const path = `assets/${assets.find((asset) => asset.endsWith(`.${extension}`))}`;
        const { headers, body } = await send(server, path, { headers: { "Accept-Encoding": "gzip" } });
        assert.match(headers["content-type"], type);
        assert.equal(headers["cache-control"], IMMUTABLE);
        assert.equal(headers["content-encoding"], "gzip");
        assert.ok(gunzipSync(body).equals(await readFile(join(distFolder, "site", path))), path);
      }
    });

    test("serves the service worker as a script that may fetch the site", async () => {
      const page = await send(server, "");
      assert.match(page.headers["content-security-policy"], /worker-src 'self' blob:;/);
      const { status, headers } = await send(server, /data-service-worker="([^"]+)"/.exec(page.body)[1]);
      assert.equal(status, 200);
      assert.match(headers["content-type"], /javascript/);
      assert.match(headers["content-security-policy"], /connect-src 'self';/);
    });

    test("serves the packed toolchains as they are", async () => {
      const assets = await readdir(join(distFolder, "site/assets"));
      const path = `assets/${assets.find((asset) => asset.startsWith("clang-"))}`;
      const { headers, body } = await send(server, path, { headers: { "Accept-Encoding": "gzip" } });
      assert.deepEqual([headers["content-encoding"], headers["cache-control"]], [undefined, IMMUTABLE]);
      assert.ok(body.equals(await readFile(join(distFolder, "site", path))));
    });

    test("lets no cache keep a missing file", async () => {
      for (const path of ["assets/ringside-0000000000000000.wasm", "_headers"]) {
        const { status, headers } = await send(server, path);
        assert.deepEqual([status, headers["cache-control"]], [404, "no-store"]);
      }
    });

    // Last, because it uses up this address's uploads.
    test("lets a classroom through, then limits uploads but not reading", async () => {
      let accepted = 0;
      let reply = await upload(server, old);
      while (reply.status === 200 && ++accepted < 2000) reply = await upload(server, old);
      assertError(reply, 429, /too many uploads/);
      assert.ok(accepted >= 200, `only ${accepted} uploads were accepted`);
      assert.match(reply.headers["retry-after"], /^[1-9]\d?$/);
      await assertServed(server, old);
    });
  });
}

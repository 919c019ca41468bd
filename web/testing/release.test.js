// Packages for this machine and for Windows, which covers both archive formats.

import assert from "node:assert/strict";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { before, test } from "node:test";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { startNative, webFolder } from "./servers.js";
import { randomPayload, run, scratchFolder, send, sha256, upload } from "./support.js";

const checkout = join(webFolder, "..");
const arch = process.arch === "x64" ? "amd64" : process.arch;
const release = scratchFolder();
let archives;

before(async () => {
  await run(join(checkout, "build.sh"), ["package", `${process.platform}/${arch}`, "windows/amd64"], {
    cwd: scratchFolder(),
    env: { ...process.env, RINGSIDE_DIST: release },
  });
  archives = (await readdir(release)).filter((name) => name !== "SHA256SUMS").sort();
});

const archiveEnding = (ending) => archives.find((name) => name.endsWith(ending));

// Names in a zip are not compressed, and Node cannot unpack one.
async function assertZipLists(ending, names) {
  const zip = await readFile(join(release, archiveEnding(ending)));
  assert.equal(zip.toString("latin1", 0, 4), "PK\x03\x04");
  for (const name of names) assert.ok(zip.includes(name), `${ending} lacks ${name}`);
}

test("every archive has its checksum", async () => {
  assert.equal(archives.length, 3);
  let expected = "";
  for (const name of archives) expected += `${sha256(await readFile(join(release, name)))}  ${name}\n`;
  assert.equal(await readFile(join(release, "SHA256SUMS"), "utf8"), expected);
});

test("the zips hold the site and the Windows programs", async () => {
  const notices = "THIRD-PARTY-NOTICES.txt";
  await assertZipLists("-site.zip", [
    "index.html",
    "embed.html",
    "_headers",
    "service-worker-",
    "assets/ringside-",
    "assets/clang-",
    notices,
  ]);
  await assertZipLists("-windows-amd64.zip", [
    "/ringside.exe",
    "/ringside-serve.exe",
    "/ringside-full.html",
    notices,
  ]);
});

test("the unpacked programs run away from the checkout", async (t) => {
  const archive = archiveEnding(".tar.gz");
  const elsewhere = scratchFolder();
  await run("tar", ["-xzf", join(release, archive), "-C", elsewhere]);
  const unpacked = (name) => join(elsewhere, archive.replace(".tar.gz", ""), name);
  const bare = { cwd: elsewhere, env: {} };

  for (const name of ["ringside", "ringside-serve"]) {
    const version = (await run(unpacked(name), ["--version"], bare)).stdout.trim().split(" ").at(-1);
    assert.equal(archive, `ringside-${version.replaceAll("/", "-")}-${process.platform}-${arch}.tar.gz`);
    assert.ok(!(await readFile(unpacked(name))).includes(webFolder), `${name} knows the checkout's path`);
  }
  await writeFile(join(elsewhere, "input.txt"), "3\nooo\n");
  assert.equal((await run(unpacked("ringside"), ["solve", "input.txt"], bare)).stdout, "OOo\n");

  const server = await startNative({ program: unpacked("ringside-serve") });
  t.after(() => server.stop());
  const [, module] = /data-module="([^"]+)"/.exec((await send(server, "")).body);
  assert.ok(WebAssembly.validate((await send(server, module)).body));
  const [, compiler] = /"(assets\/clang-[^"]+)"/.exec((await send(server, "")).body);
  const packed = (await send(server, compiler)).body;
  assert.equal(brotliDecompressSync(gunzipSync(packed)).toString("latin1", 0, 4), "\0asm");
  assert.equal((await upload(server, randomPayload())).status, 201);

  const [small, full] = await Promise.all(
    ["ringside.html", "ringside-full.html"].map((name) => readFile(unpacked(name), "utf8")),
  );
  for (const part of ['<script id="module"', "The Go Authors", "go/js/dom/v2"])
    assert.ok(small.includes(part) && full.includes(part), `a one-file page lacks ${part}`);
  for (const part of ['<script id="asset-clang"', "LLVM Exceptions", "PYTHON SOFTWARE"])
    assert.ok(!small.includes(part) && full.includes(part), `${part} is in the wrong one-file page`);
  const notices = await readFile(unpacked("THIRD-PARTY-NOTICES.txt"), "utf8");
  for (const credit of [
    "Go (go1.",
    "The Go Authors",
    "alecthomas/kong",
    "x/time",
    "go/js/dom/v2",
    "pyodide",
  ]) {
    assert.ok(notices.includes(credit), `the notices lack ${credit}`);
  }
});

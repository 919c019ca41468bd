// What the hosting tests share.

import { execFile } from "node:child_process";
import { createHash, randomBytes } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { wrangler } from "./servers.js";

export const run = promisify(execFile);

const scratchRoot = mkdtempSync(join(tmpdir(), "ringside-test-"));
process.once("exit", () => rmSync(scratchRoot, { recursive: true, force: true }));

/** Makes an empty folder that lasts until the process ends. */
export function scratchFolder() {
  return mkdtempSync(join(scratchRoot, "f"));
}

/** @param {string[]} args */
export function runWrangler(args) {
  const cwd = scratchFolder();
  const command = wrangler(cwd, args);
  return run(command.file, command.args, { cwd, env: command.env });
}

/** @param {number} size In bytes, with the header. */
export function randomPayload(size = 64) {
  return Buffer.concat([Buffer.from("RSL\x01"), randomBytes(size - 4)]);
}

/** @param {Uint8Array} content */
export function sha256(content) {
  return createHash("sha256").update(content).digest("hex");
}

/** @param {Uint8Array} payload */
export function idOf(payload) {
  return sha256(payload).slice(0, 32);
}

/**
 * Unlike fetch, this leaves the path, the headers and the reply's encoding as they are.
 * @param {{url: string}} server
 * @param {string} path Without the leading slash.
 * @param {{method?: string, headers?: Record<string, string>, body?: Uint8Array}} [options]
 * @returns {Promise<{status?: number, headers: import("node:http").IncomingHttpHeaders, body: Buffer}>}
 */
export function send(server, path, { method, headers, body } = {}) {
  return new Promise((resolve, reject) => {
    request(server.url, { path: `/${path}`, method, headers }, (reply) => {
      reply.toArray().then((chunks) => {
        resolve({ status: reply.statusCode, headers: reply.headers, body: Buffer.concat(chunks) });
      }, reject);
    })
      .on("error", reject)
      .end(body);
  });
}

/**
 * @param {{url: string}} server
 * @param {Uint8Array} body
 * @param {Record<string, string>} [headers]
 */
export function upload(server, body, headers) {
  return send(server, "api/links", { method: "POST", headers, body });
}

/**
 * @param {{url: string}} server
 * @param {Uint8Array} payload
 */
export function download(server, payload) {
  return send(server, `api/links/${idOf(payload)}`);
}

// The lab's worker. It fetches what a job needs, and hands the job to wasm/tools, which
// decides everything else. The page's end is wasm/internal/lab/remote.
// The build puts the Go toolchain's wasm_exec.js in front of this.

import { Download } from "./download.js";
import { makeHost } from "./judge/host.js";
import { prune } from "./store.js";

/**
 * @typedef {{base: string, files: Record<string, {path: string, size: number}>}} Site
 * @typedef {{number: number, job?: unknown, needs?: string[]}} Order without a job, it only stops the last
 * @typedef {{start: (job: unknown, deliver: (report: unknown) => void) => void, stop: () => void}} Examiner
 */

const PROGRESS_MS = 100;

/** @type {Record<string, Download>} */
const downloads = {};
let attempt = new AbortController();
/** @type {Promise<unknown>} */
let loading = Promise.resolve();
/** @type {Promise<Examiner> | undefined} */
let examiner;

/** @param {Site} site */
function learn({ base, files }) {
  for (const [name, { path, size }] of Object.entries(files)) {
    downloads[name] = new Download(new URL(path, base).href, size);
  }
  // Another copy of the site may share the origin, under another path.
  const folder = new URL(".", downloads.lab.url).href;
  const current = Object.values(downloads).map(({ url }) => url);
  // A key lists the files that its blob was made from.
  const urlsIn = (/** @type {string} */ key) => key.split(" ").filter((word) => word.startsWith(folder));
  prune((key) => key.startsWith(folder) && !urlsIn(key).every((url) => current.includes(url)));
}

/**
 * @param {Download[]} needed
 * @param {AbortSignal} stopped
 * @param {(progress: number[]) => void} tell
 */
async function load(needed, stopped, tell) {
  const sum = (/** @type {"size" | "received"} */ field) => needed.reduce((n, file) => n + file[field], 0);
  let toldAt = Number.NEGATIVE_INFINITY;
  const progressed = () => {
    if (performance.now() - toldAt < PROGRESS_MS) return;
    toldAt = performance.now();
    tell([sum("received"), sum("size")]);
  };
  await Promise.all(needed.map((file) => file.recall()));
  progressed();
  const results = await Promise.allSettled(needed.map((file) => file.fetch(stopped, progressed)));
  return results.every(({ status }) => status === "fulfilled");
}

/** @returns {Promise<Examiner>} */
function startExaminer() {
  const go = new /** @type {any} */ (globalThis).Go();
  return new Promise((ready) => {
    Object.assign(globalThis, { ringsideHost: makeHost(downloads), ringsideReady: ready });
    /** @type {Blob} */ (downloads.examiner.content)
      .arrayBuffer()
      .then((bytes) => WebAssembly.instantiate(bytes, go.importObject))
      .then(({ instance }) => go.run(instance))
      .catch(String)
      .then((error) => postMessage({ kind: "crashed", value: error ?? "the examiner has exited" }));
  });
}

/** @param {Order} order */
async function obey({ number, job, needs = [] }) {
  attempt.abort();
  attempt = new AbortController();
  const stopped = attempt.signal;
  if (!job) return (await examiner)?.stop();
  const teller = (/** @type {string} */ kind) => (/** @type {unknown} */ value) =>
    postMessage({ number, kind, value });
  const needed = needs.map((name) => downloads[name]);
  loading = loading.then(() => load(needed, stopped, teller("progress")));
  if (!(await loading)) return teller("cut")(null);
  examiner ??= startExaminer();
  const { start } = await examiner;
  if (!stopped.aborted) start(job, teller("report"));
}

globalThis.onmessage = (/** @type {MessageEvent<Site | Order>} */ { data }) =>
  "files" in data ? learn(data) : obey(data);

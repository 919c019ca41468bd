// What the compiler keeps from one visit to the next.

import { expect, test } from "./support/program.js";

/** Names the stored headers, and marks each by making it a File. One that is built again is a plain Blob. */
async function markHeaders() {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open("ringside-toolchains"));
  const files = database.transaction("files", "readwrite").objectStore("files");
  const wasMarked = {};
  for (const key of (await done(files.getAllKeys())).filter((key) => key.endsWith(".pch"))) {
    const header = await done(files.get(key));
    wasMarked[key.split(" ").at(-1)] = header instanceof File;
    await done(files.put(new File([header], "marked"), key));
  }
  database.close();
  return wasMarked;
}

test("a header that the page precompiled serves the next visit", async ({ panel }) => {
  const { page } = panel.app;
  const source = '#include <cstdio>\nint main() { size_t n = -1; if (n >> 63) puts("OOo"); }';
  await panel.expectRun("a.cpp", source, "accepted");
  await expect.poll(() => page.evaluate(markHeaders)).toHaveProperty(["gnu++17-64.pch"]);
  await panel.app.reload();
  await panel.expectRun("b.cpp", `${source}\n// again`, "accepted");
  expect(await page.evaluate(markHeaders)).toHaveProperty(["gnu++17-64.pch"], true);
});

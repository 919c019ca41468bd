// The service worker, which lets the page open without a network. It holds one release's page and
// the files that start it. wasm/internal/asset keeps the rest, and wasm/internal/offline installs this.

import { addPlugins, matchPrecache, precacheAndRoute } from "workbox-precaching";
import { registerRoute, setCatchHandler } from "workbox-routing";
import { NetworkOnly } from "workbox-strategies";

/** web/internal/site puts this list in front of the bundle. */
const FILES = Reflect.get(globalThis, "ringsideFiles");
const PAGE = "./";
const WAIT_SECONDS = 4;

const worker = /** @type {{skipWaiting(): Promise<void>}} */ (/** @type {unknown} */ (globalThis));
const ownName = location.pathname.slice(location.pathname.lastIndexOf("/") + 1);
const isPage = (/** @type {string} */ url) =>
  [PAGE, "index.html"].some((name) => new URL(name, location.href).pathname === new URL(url).pathname);

// The network comes first, so a reload always brings the newest release. That cannot meet this
// release's files, whose names carry their hashes.
registerRoute(
  ({ request }) => request.mode === "navigate" && isPage(request.url),
  new NetworkOnly({
    networkTimeoutSeconds: WAIT_SECONDS,
    plugins: [
      {
        async fetchDidSucceed({ response }) {
          if (response.status >= 500) throw new Error("a proxy cannot reach the host");
          return response;
        },
      },
    ],
  }),
);
setCatchHandler(async ({ url }) => (isPage(url.href) && (await matchPrecache(PAGE))) || Response.error());

addPlugins([
  {
    // The browser has just fetched the page, and need only ask whether it has changed.
    requestWillFetch: async ({ request }) =>
      isPage(request.url) ? new Request(request, { cache: "no-cache" }) : request,
    // Hosts may add to a page, so it has no checksum. Only that of this release names this worker.
    cacheWillUpdate: async ({ request, response }) =>
      response.ok && (!isPage(request.url) || (await response.clone().text()).includes(ownName))
        ? response
        : null,
  },
]);
precacheAndRoute([{ url: PAGE, revision: ownName }, ...FILES]);

// A tab of the release before has all of those files in memory, so it goes on undisturbed.
addEventListener("install", () => worker.skipWaiting());

// Keeps every file of the site on the device.
//
// A version takes over as soon as all its files have come and match their hashes. It waits for no
// tab, so none can hold it up. Tabs of an older version play on: a file's name changes with its
// content, and their files are kept for as long as they might be open.

import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute, setCatchHandler } from "workbox-routing";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

/** What the page has just fetched is not sent again, but a copy that the host has since mended is. */
const revalidating = {
  requestWillFetch: async (/** @type {{ request: Request }} */ { request }) =>
    new Request(request, { cache: "no-cache" }),
};
const precache = new PrecacheController({ plugins: [revalidating] });
precache.addToCacheList(FILES);
const { cacheName } = precache.strategy;

registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));
// A file of an older version, for a tab that is still in its game.
registerRoute(
  ({ url }) => url.href.startsWith(scope),
  async ({ request }) => (await caches.match(request, { cacheName })) ?? fetch(request),
);
// The browser has dropped a file, and the host has a newer one by that name.
setCatchHandler(({ request }) => fetch(request).catch(Response.error));

worker.addEventListener("install", (event) => {
  event.waitUntil(exclusively(() => precache.install(event)).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => event.waitUntil(report(event)));

/**
 * Tell a tab which version it could open with the host gone.
 * @param {ExtendableMessageEvent} event
 */
async function report(event) {
  // A forced reload leaves a tab outside.
  await worker.clients.claim().catch(() => {});
  const isWhole = await makeWhole(event);
  event.source?.postMessage({ kept: isWhole ? VERSION : null });
  if (event.data.version === VERSION) await exclusively(() => dropOldFiles(event));
}

/**
 * Fetch again whatever the browser, or another site of this origin, has thrown away.
 * @param {ExtendableEvent} event
 */
async function makeWhole(event) {
  async function missing() {
    const present = (await (await caches.open(cacheName)).keys()).map(({ url }) => url);
    return [...precache.getURLsToCacheKeys()].filter(([, key]) => !present.includes(key));
  }

  const repairs = (await missing()).flatMap(([url, cacheKey]) => {
    const params = { cacheKey, integrity: precache.getIntegrityForCacheKey(cacheKey) };
    return precache.strategy.handleAll({ event, request: url, params });
  });
  await Promise.allSettled(repairs);
  return !(await missing()).length;
}

/** @param {ExtendableEvent} event from a tab of this version */
async function dropOldFiles(event) {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const isOnlyTab = tabs.filter(({ url }) => url.startsWith(scope)).length === 1;
  const { installing, waiting } = worker.registration;
  if (isOnlyTab && !installing && !waiting) await precache.activate(event);
}

/**
 * Versions share one cache, so one must not clear it out while the next is filling it.
 * @param {() => Promise<unknown>} work
 */
const exclusively = (work) => navigator.locks.request(cacheName, work);

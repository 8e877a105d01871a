// Keeps one whole build of the app for offline use. The app draws every page
// itself, so no prerendered page is cached.
/// <reference lib="webworker" />

/**
 * Filled in by scripts/assemble.js.
 * @typedef {object} Build
 * @property {string} id
 * @property {string} shell The page that starts the app on any address.
 * @property {string[]} sections The top-level folders that hold pages.
 * @property {{url: string, integrity: string}[]} files What the app needs.
 * @property {string[]} extras The icons and the manifest, which a host may alter.
 */
/** @type {Build} */
const build = Reflect.get(globalThis, "BUILD");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const cachePrefix = `zapwise ${scope} `;
const cacheName = cachePrefix + build.id;

worker.addEventListener("install", (event) => event.waitUntil(fill().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(answer(event)));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).split(/[?#]/)[0];
  const isPage = request.mode === "navigate" && !/\.[a-z]+$/.test(path.replace(/index\.html$/, ""));
  event.respondWith(isPage ? page(request, path) : asset(request));
});

/**
 * `addAll` stores every file or none, and the hashes refuse a file that is cut
 * short or is from another build. Only then does this build take over: open
 * pages keep running theirs, and the next page opened runs this one.
 */
async function fill() {
  const cache = await caches.open(cacheName);
  await cache.addAll(build.files.map(({ url, integrity }) => new Request(url, { integrity, cache: "no-cache" })));
  await Promise.allSettled(build.extras.map((url) => cache.add(url)));
}

async function isCached() {
  const found = await Promise.all(build.files.map(({ url }) => caches.match(url, { cacheName })));
  return found.every(Boolean);
}

/**
 * A page reports its build as it starts, and is told whether it would work
 * offline. Any other site on this origin may have deleted the cache.
 * @param {ExtendableMessageEvent} event
 */
async function answer({ data, source }) {
  if (!(await isCached())) await fill().catch(() => {});
  source?.postMessage({ build: build.id, cached: await isCached() });
  await dropOtherBuilds(data);
}

/**
 * @param {Request} request
 * @param {string} path
 */
async function page(request, path) {
  const shell = new Response(build.shell, { headers: { "content-type": "text/html; charset=utf-8" } });
  const ours = build.sections.includes(path.split("/")[0]);
  if (ours && (await isCached())) return shell;
  // Other sites may live under the same path, so the host answers first.
  return fetch(request).catch(() => shell);
}

/** @param {Request} request */
async function asset(request) {
  return (await caches.match(request, { cacheName })) ?? (await caches.match(request)) ?? fetch(request);
}

/**
 * Older builds are kept for as long as another page may be running one.
 * @param {unknown} pageBuild
 */
async function dropOtherBuilds(pageBuild) {
  const pages = await worker.clients.matchAll({ type: "window" });
  const names = await caches.keys();
  const { installing, waiting } = worker.registration;
  if (pageBuild !== build.id || pages.length > 1 || installing || waiting) return;
  const others = names.filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(others.map((name) => caches.delete(name)));
}

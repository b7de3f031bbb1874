// Keeps one whole version of the site for offline play. Presets are asked for afresh each time.

/**
 * Filled in by the build: a hash of the site, the files to store at once, and those to store
 * only when a player has needed them.
 * @type {{ version: string, files: string[], onDemand: string[] }}
 */
const site = { version: "", files: [], onDemand: [] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other sites, and other copies of this one, may share the origin and so its caches.
const VERSIONS = `lianliankan ${scope} version `;
const CURRENT = VERSIONS + site.version;
const PRESETS = `lianliankan ${scope} presets`;
const PATIENCE_MS = 4000;

/** @param {string} path */
const fresh = (path) => new Request(scope + path, { cache: "no-cache" });

/** @param {string} url */
const pathOf = (url) =>
  url.startsWith(scope) ? url.slice(scope.length).split(/[?#]/)[0] || "index.html" : undefined;

/** `addAll` stores every file or none, so a broken download leaves the old version in place. */
async function install() {
  const files = [...site.files];
  for (const path of site.onDemand) if (await caches.match(scope + path)) files.push(path);
  await (await caches.open(CURRENT)).addAll(files.map(fresh));
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(VERSIONS) && name !== CURRENT) await caches.delete(name);
  }
  await worker.clients.claim();
}

/**
 * A full disk costs the offline copy, not the answer.
 * @param {Cache} cache
 * @param {string} path
 * @param {Response} response
 */
const store = (cache, path, response) => cache.put(scope + path, response.clone()).catch(() => {});

/** @param {string} path */
async function siteFile(path) {
  const cache = await caches.open(CURRENT);
  const stored = await cache.match(scope + path, { ignoreVary: true });
  const response = stored ?? (await fetch(fresh(path)));
  if (!stored && response.ok && site.onDemand.includes(path)) await store(cache, path, response);
  // Some hosts redirect index.html to its folder, and a navigation refuses such a response.
  return response.redirected ? new Response(response.body, response) : response;
}

/** @param {string} path */
async function preset(path) {
  const cache = await caches.open(PRESETS);
  const nothing = new Response(null, { status: 204 });
  try {
    const response = await fetch(fresh(path), { signal: AbortSignal.timeout(PATIENCE_MS) });
    if (response.ok) {
      await store(cache, path, response);
      return response;
    }
    if (response.status < 500) await cache.delete(scope + path);
  } catch {
    // Offline, or as good as: the last copy will do.
  }
  return (await cache.match(scope + path, { ignoreVary: true })) ?? nothing;
}

/** @param {string} url */
function answer(url) {
  const path = pathOf(url) ?? "";
  if (path.startsWith("levels/")) return preset(path);
  if (site.files.includes(path) || site.onDemand.includes(path)) return siteFile(path);
  return undefined;
}

/**
 * Another tab that still plays the old version keeps it, so that it never gets a mixture.
 * @param {MessagePort} decline
 */
async function takeOver(decline) {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter((tab) => pathOf(tab.url) === "index.html").length > 1) decline.postMessage(null);
  else await worker.skipWaiting();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));

worker.addEventListener("fetch", (event) => {
  const response = event.request.method === "GET" && answer(event.request.url);
  if (response) event.respondWith(response);
});

worker.addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(takeOver(event.ports[0]));
  else event.waitUntil(Promise.allSettled(event.data.map(answer)));
});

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
const LISTING = "levels/";
/** How long one start waits, in all, for news of the presets that are stored. */
const STORED_PATIENCE_MS = 1000;
/** How long a preset may take to arrive. One that comes too late for this start serves the next. */
const PATIENCE_MS = 4000;
/** Likewise for an archive or a picture. */
const PACK_PATIENCE_MS = 120_000;
/** Longer than any start spends on its presets. */
const VISIT_MS = 20_000;

/** @param {string} path */
const fresh = (path) => new Request(scope + path, { cache: "no-cache" });

/** @param {string} url */
const pathOf = (url) =>
  url.startsWith(scope) ? url.slice(scope.length).split(/[?#]/)[0] || "index.html" : undefined;

/**
 * A sign-in page, or a host's front page in place of a missing file, comes with the status 200.
 * @param {Response} response
 */
const isPage = (response) => Boolean(response.headers.get("content-type")?.includes("html"));

/** `addAll` stores every file or none, so a broken download leaves the old version in place. */
async function install() {
  const files = [...site.files];
  for (const path of site.onDemand) if (await caches.match(scope + path)) files.push(path);
  const cache = await caches.open(CURRENT);
  await cache.addAll(files.map(fresh));
  for (const path of files.filter((path) => !path.endsWith(".html"))) {
    const stored = await lookUp(cache, path);
    if (!stored || isPage(stored)) throw new Error(`a page came in place of ${path}`);
  }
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

/** @type {(cache: Cache, path: string) => Promise<Response | undefined>} */
const lookUp = (cache, path) => cache.match(scope + path, { ignoreVary: true });

/** @param {string} path */
async function siteFile(path) {
  const cache = await caches.open(CURRENT);
  const stored = await lookUp(cache, path);
  const response = stored ?? (await fetch(fresh(path)));
  const isNew = !stored && response.ok && !isPage(response);
  if (isNew && site.onDemand.includes(path)) await store(cache, path, response);
  // Some hosts redirect index.html to its folder, and a navigation refuses such a response.
  return response.redirected ? new Response(response.body, response) : response;
}

/** Stands for a preset that the host lacks, without putting an error in the console. */
const absent = () => new Response(null, { status: 204 });

/**
 * Reads to the end, since a server can also hang in mid-answer.
 * @type {(path: string, response: Response) => Promise<boolean>}
 */
async function isWhatWasAsked(path, response) {
  if (response.status !== 200) return false;
  const text = await response.clone().text();
  if (path === LISTING) return /href=[^>]*\.(ron|zip)/i.test(text);
  return !isPage(response) && !/^\s*[<{]/.test(text);
}

/**
 * Asks the host, and stores what it says if that can be believed.
 * @param {string} path
 * @returns {Promise<Response | undefined>} nothing if the stored copy stands
 */
async function refresh(path) {
  const cache = await caches.open(PRESETS);
  try {
    const patience = /\.(zip|png|jpe?g)$/i.test(path) ? PACK_PATIENCE_MS : PATIENCE_MS;
    // Safari before 16 has no AbortSignal.timeout.
    const impatience = new AbortController();
    setTimeout(() => impatience.abort(), patience);
    const response = await fetch(fresh(path), { signal: impatience.signal });
    const isGone = [404, 410].includes(response.status);
    const news = (await isWhatWasAsked(path, response)) ? response : isGone ? absent() : undefined;
    // Some hosts refuse what they lack. Noting that spares later starts the wait for it.
    if (news || !(await lookUp(cache, path))) await store(cache, path, news ?? absent());
    return news;
  } catch {
    // Offline, or as good as.
    return undefined;
  }
}

/**
 * One loading of the page. It asks for the list, the folder and the files in turn, so all that are
 * stored are refreshed at its first request, and share one wait.
 */
class Visit {
  /** @type {Map<string, ReturnType<typeof refresh>>} */
  #refreshes = new Map();
  /** @type {Promise<undefined>} */
  #impatience = new Promise((resolve) => setTimeout(resolve, STORED_PATIENCE_MS));

  /** @param {string} path */
  #refreshOnce(path) {
    const news = this.#refreshes.get(path) ?? refresh(path);
    this.#refreshes.set(path, news);
    return news;
  }

  async refreshStored() {
    const cache = await caches.open(PRESETS);
    const paths = (await cache.keys()).map(({ url }) => url.slice(scope.length));
    await Promise.all(
      paths.map(
        async (path) => (await lookUp(cache, path))?.status === 200 && this.#refreshOnce(path),
      ),
    );
  }

  /** @param {string} path */
  async preset(path) {
    const news = this.#refreshOnce(path);
    const stored = await lookUp(await caches.open(PRESETS), path);
    const canDoWithout = stored || path === LISTING;
    const arrived = await (canDoWithout ? Promise.race([news, this.#impatience]) : news);
    return arrived?.clone() ?? stored ?? absent();
  }

  finished() {
    return Promise.all(this.#refreshes.values());
  }
}

/** @type {Map<string, Visit>} by client */
const visits = new Map();

/** @type {(event: FetchEvent, path: string) => Promise<Response>} */
function preset(event, path) {
  let visit = visits.get(event.clientId);
  if (!visit) {
    visits.set(event.clientId, (visit = new Visit()));
    setTimeout(() => visits.delete(event.clientId), VISIT_MS);
    event.waitUntil(visit.refreshStored());
  }
  const response = visit.preset(path);
  event.waitUntil(visit.finished());
  return response;
}

/** @param {string} path */
const isOfSite = (path) => site.files.includes(path) || site.onDemand.includes(path);

/**
 * Stores what the page fetched before this worker ran.
 * @param {string} url
 */
async function catchUp(url) {
  const path = pathOf(url) ?? "";
  if (path.startsWith(LISTING)) await refresh(path);
  else if (isOfSite(path)) await siteFile(path);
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
  const { method, mode, url } = event.request;
  if (method !== "GET") return;
  const path = pathOf(url) ?? "";
  // The host may edit it at any time, and offline no room can be reached anyway.
  if (path === "server.txt") event.respondWith(fetch(fresh(path)).catch(absent));
  else if (isOfSite(path)) event.respondWith(siteFile(path));
  // Someone who opens a preset's own address wants the host's answer, even a sign-in page.
  else if (path.startsWith(LISTING) && mode !== "navigate") event.respondWith(preset(event, path));
});

worker.addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(takeOver(event.ports[0]));
  else event.waitUntil(Promise.allSettled(event.data.map(catchUp)));
});

// The page's side of the service worker. Where none is allowed, the game plays online as ever.

/** @param {number} ms */
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

function workers() {
  try {
    return navigator.serviceWorker;
  } catch {
    // In a sandboxed frame, even looking throws.
    return undefined;
  }
}

export const hasServiceWorker = () => Boolean(workers()?.controller);

/** Moves to a version that an earlier visit downloaded, before any of the old one runs. */
export async function takeNewVersion() {
  const registration = await workers()
    ?.getRegistration()
    .catch(() => undefined);
  const waiting = registration?.waiting;
  if (!waiting || !hasServiceWorker()) return;
  // A request that wakes the old worker while it is being stopped puts the change off for minutes,
  // so the page's own pictures, and the icons that the browser asks for after them, go first.
  if (document.readyState !== "complete")
    await new Promise((loaded) => addEventListener("load", loaded));
  await sleep(1000);
  workers()?.addEventListener("controllerchange", () => location.reload());
  const { port1, port2 } = new MessageChannel();
  waiting.postMessage("take over", [port2]);
  await new Promise((declined) => {
    port1.onmessage = declined;
    setTimeout(declined, 3000);
  });
}

/** Lets the first board be dealt, however slowly it is drawn, before the rest is downloaded. */
export async function firstScreenSettled() {
  for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
  await sleep(2000);
}

/** Stores the site, and the presets and the font that this visit fetched before the worker ran. */
export async function keepForOffline() {
  try {
    await workers()?.register("service-worker.js", { updateViaCache: "none" });
    const registration = await workers()?.ready;
    new PerformanceObserver((fetched) => {
      const entries = /** @type {PerformanceResourceTiming[]} */ (fetched.getEntries());
      const unseen = entries.filter((entry) => entry.workerStart === 0);
      registration?.active?.postMessage(unseen.map((entry) => entry.name));
    }).observe({ type: "resource", buffered: true });
  } catch (error) {
    console.info(`The game cannot be kept for offline play: ${error}`);
  }
}

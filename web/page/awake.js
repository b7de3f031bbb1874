// Keeps the screen from locking while the game asks for that. Only a page on HTTPS may.

let isWanted = false;
/** @type {Promise<WakeLockSentinel | undefined>} */
let lock = Promise.resolve(undefined);

/** Each change waits for the one before it, so that no lock is asked for twice or left behind. */
function update() {
  lock = lock
    .then(async (held) => {
      if (!isWanted) return void (await held?.release());
      return held && !held.released ? held : navigator.wakeLock?.request("screen");
    })
    // A hidden tab, a frame or a low battery is refused, and the game plays on without.
    .catch(() => undefined);
}

/** @param {boolean} wanted */
export function keepAwake(wanted) {
  isWanted = wanted;
  update();
}

/** A browser drops the lock when the tab is hidden, and Safari grants one only after a touch. */
export function watchAwake() {
  document.addEventListener("visibilitychange", update);
  addEventListener("pointerup", update, { capture: true });
}

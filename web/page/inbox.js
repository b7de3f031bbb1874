// What the page has for the game, and the way to wake it: at rest the game runs no frames.

import { hasFailed } from "./cover.js";

/** @typedef {{ kind: "hosted" | "file" | "paste" | "hidden", name: string, bytes: Uint8Array }} PageEvent */

/** One byte more than a level may have, so that the game can tell a file that is too large. */
export const MOST_BYTES = 256 * 1024 + 1;

/** @type {PageEvent[]} */
const events = [];
let waker = () => {};
let alarm = 0;

/** @param {() => void} wakeGame */
export function setWaker(wakeGame) {
  waker = wakeGame;
}

/** Never at once: the game may be the caller, in mid-frame. */
export function wake() {
  setTimeout(() => hasFailed() || waker());
}

/** @param {number} ms */
export function wakeIn(ms) {
  clearTimeout(alarm);
  // A longer delay would overflow, and fire at once.
  alarm = setTimeout(() => hasFailed() || waker(), Math.min(ms, 2 ** 31 - 1));
}

/**
 * @param {PageEvent["kind"]} kind
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function post(kind, name = "", bytes = new Uint8Array()) {
  events.push({ kind, name, bytes });
  wake();
}

export const takeEvent = () => events.shift();

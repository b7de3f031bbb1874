// What the page has for the game, and the way to wake it: at rest the game runs no frames.

import { hasFailed } from "./cover.js";

/**
 * @typedef {object} PageEvent
 * @property {"hosted" | "file" | "paste" | "hidden" | "back" | "stored" | "fleeting"} kind
 * @property {string} name
 * @property {Uint8Array} bytes
 */

// Each is one byte more than the game accepts, so that it can tell what is too large.
export const MOST_LEVEL_BYTES = 256 * 1024 + 1;
/** A picked or dropped file may be a whole profile. */
export const MOST_FILE_BYTES = 32 * 1024 * 1024 + 1;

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

/**
 * For news that is no greater for being repeated. A hidden tab takes no events, so they would pile up.
 * @param {PageEvent["kind"]} kind
 */
export function postOnce(kind, name = "") {
  if (!events.some((event) => event.kind === kind && event.name === name)) post(kind, name);
}

export const takeEvent = () => events.shift();

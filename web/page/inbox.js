// What the page has for the game, and the way to wake it: at rest the game runs no frames.

import { hasFailed } from "./cover.js";

/**
 * @typedef {object} PageEvent
 * @property {"hosted" | "file" | "picture" | "paste" | "hidden" | "back" | "press" | "stored" | "unstored" | "copied" | "fleeting"} kind
 * @property {string} name
 * @property {Uint8Array} bytes
 * @property {number} size of the whole file, even if not all its bytes are here
 */

// Each is one byte more than the game accepts, so that it can tell what is too large.
export const MOST_LEVEL_BYTES = 256 * 1024 + 1;
/** A picked or dropped file may be a whole profile, or a picture. */
export const MOST_FILE_BYTES = 32 * 1024 * 1024 + 1;
const MOST_ZIP_BYTES = 128 * 1024 * 1024;

/**
 * As much of a file as the game will look at. It refuses a large archive by its size alone.
 * @type {(name: string, file: Blob, most: number) => Promise<Uint8Array>}
 */
export async function bytesOf(name, file, most) {
  if (/\.zip$/i.test(name)) most = file.size > MOST_ZIP_BYTES ? 0 : file.size;
  return new Uint8Array(await file.slice(0, most).arrayBuffer());
}

/** @param {string} name */
export const isPicture = (name) => /\.(png|jpe?g)$/i.test(name);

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
export function post(kind, name = "", bytes = new Uint8Array(), size = bytes.length) {
  events.push({ kind, name, bytes, size });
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

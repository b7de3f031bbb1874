// What is on screen is noted in the tab's history entry. A reload or a restored tab has that entry
// again, a followed link or a new tab has not, and it needs no storage.

import { isFramed } from "./browser.js";
import { parameter } from "./document.js";

/**
 * @typedef {object} Entry
 * @property {boolean} isSpare whether it was added for Back to use up
 * @property {string} [place] as the game describes it
 * @property {string} [level] the stem that the tab was opened with
 */

/** These say where to begin. Left in the address, they would lead there again on every reload. */
const STARTING_PARAMETERS = ["play", "level", "seed", "room", "server"];
const RETRY_MS = 1000;
const FRAME_KEY = `lianliankan-frame ${location.pathname}`;

/** @returns {Entry | undefined} */
export const currentEntry = () => history.state ?? undefined;

/**
 * A frame loses its entry when the page around it is reloaded, so it keeps a copy. All that tells
 * such a reload from a followed link is that the tab's history has not grown.
 * @returns {Entry | undefined}
 */
function frameEntry() {
  try {
    const { entry, entries } = JSON.parse(sessionStorage.getItem(FRAME_KEY) ?? "{}");
    return entries === history.length ? entry : undefined;
  } catch {
    return undefined;
  }
}

const earlier = currentEntry() ?? (isFramed ? frameEntry() : undefined);
export const askedLevel = parameter("level") ?? earlier?.level;
let current = earlier?.place;
let retry = 0;

export const place = () => current;

/** @param {string} text */
export function setPlace(text) {
  if (text === current && text === currentEntry()?.place) return;
  current = text;
  notePlace();
}

function address() {
  const url = new URL(location.href);
  if (current !== undefined) for (const name of STARTING_PARAMETERS) url.searchParams.delete(name);
  return url;
}

/** @type {(method: "pushState" | "replaceState", isSpare: boolean) => void} */
function write(method, isSpare) {
  const entry = { isSpare, place: current, level: askedLevel };
  try {
    history[method](entry, "", address());
    if (isFramed)
      sessionStorage.setItem(FRAME_KEY, JSON.stringify({ entry, entries: history.length }));
  } catch {
    // Storage may be blocked. Safari also throws when it refuses a change to the history, which
    // Chromium does silently, so callers look at the entry instead.
  }
}

export function notePlace() {
  clearTimeout(retry);
  write("replaceState", currentEntry()?.isSpare ?? false);
  // Browsers allow only so many changes to the history in a few seconds.
  retry = currentEntry()?.place === current ? 0 : setTimeout(notePlace, RETRY_MS);
}

export function addSpareEntry() {
  notePlace();
  write("pushState", true);
}

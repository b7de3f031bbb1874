// The browser's Back. While the game has somewhere to go back to, the tab stands on one spare history
// entry after the page's own. Back steps off it, the game is told, and the page steps on to it again.

import { isChromium, isFramed } from "./browser.js";
import { hasFailed } from "./cover.js";
import { onGesture } from "./gestures.js";
import { post } from "./inbox.js";
import { addSpareEntry, currentEntry, notePlace } from "./place.js";

/** @type {boolean | undefined} not known until the game runs */
let canGoBack;
let isSpareAhead = false;
/** Whether a step that the page itself took has yet to arrive. */
let isStepping = false;

/**
 * Browsers let Back skip an entry that added another before any gesture. Chromium stops doing so at
 * the first gesture; the others never do, so there the spare entry waits for it.
 */
const mayAddEntry = () => isChromium || (navigator.userActivation?.hasBeenActive ?? true);

/** @param {1 | -1} entries */
function step(entries) {
  isStepping = true;
  history.go(entries);
}

function settle() {
  if (isStepping || canGoBack === undefined || hasFailed()) return;
  if (canGoBack === Boolean(currentEntry()?.isSpare)) return;
  if (!canGoBack) step(-1);
  // An entry added anew would make Chromium skip the page on a second Back in a row.
  else if (isSpareAhead) step(1);
  else if (mayAddEntry()) addSpareEntry();
}

function arrive() {
  // An edit to the address's fragment arrives here too, with an entry that the page never wrote.
  isSpareAhead = currentEntry()?.isSpare === false;
  const wasBack = isSpareAhead && !isStepping;
  isStepping = false;
  notePlace();
  // While the game is loading or has stopped, the spare entry must not cost a second press.
  if (wasBack && (!canGoBack || hasFailed())) return history.back();
  if (wasBack) post("back");
  settle();
}

/** @param {boolean} can */
export function setCanGoBack(can) {
  // A frame shares its history with the page around it.
  if (isFramed) return;
  canGoBack = can;
  settle();
}

export function watchBack() {
  if (isFramed) return;
  addEventListener("popstate", arrive);
  // A page that is kept in memory and shown again may by then have another site ahead of it.
  addEventListener("pagehide", () => (isSpareAhead = isStepping = false));
  onGesture(settle);
}

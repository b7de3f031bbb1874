// Whether the browser promises to keep what the game stores.

import { isFirefox, isFramed, isWebKit } from "./browser.js";
import { postOnce, wake } from "./inbox.js";

const WARNED = "lianliankan-warned-fleeting";

let lasting = false;

export const isStorageLasting = () => lasting;

/** @param {"persisted" | "persist"} question of which only the second may prompt the player */
async function ask(question) {
  try {
    if (await navigator.storage[question]()) lasting = true;
  } catch {
    // There is nobody to ask without HTTPS, or in a sandboxed frame.
  }
  if (lasting) wake();
}

function isFirstWarning() {
  try {
    if (sessionStorage.getItem(WARNED)) return false;
    sessionStorage.setItem(WARNED, "yes");
  } catch {
    // Where storage is blocked, the warning is all the more true.
  }
  return true;
}

/**
 * A refusal alone is no cause for a warning: Chromium refuses most sites, yet it and Firefox clear
 * their storage only when the disk runs short. WebKit clears it after a week unused, and a frame's
 * may go when the browser closes.
 */
export async function keepStorage() {
  // Firefox's question would cover the board while the clock runs. A hidden tab has paused it.
  if (isFirefox) addEventListener("visibilitychange", () => ask("persist"), { once: true });
  else await ask("persist");
  if (!lasting && (isFramed || isWebKit) && isFirstWarning()) postOnce("fleeting");
}

export const askIfStorageLasts = () => ask("persisted");

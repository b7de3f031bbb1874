// What lies over the canvas while there is no game to see: progress, or what went wrong.

import { cover, detail, howTo, message, progress, retry, rule } from "./document.js";
import { text } from "./messages.js";

let failed = false;

export const hasFailed = () => failed;

/** @param {number} fraction of the download */
export function showProgress(fraction) {
  if (failed) return;
  progress.value = fraction;
  rule.textContent = text("rule");
  message.textContent =
    fraction < 1 ? `${text("loading")} ${Math.floor(fraction * 100)}%` : text("starting");
}

export function uncover() {
  cover.hidden = true;
}

/** Covers a game that is about to be loaded again, and tells whether it was still running. */
export function showRestart() {
  if (failed) return false;
  showProgress(1);
  failed = true;
  cover.hidden = false;
  return true;
}

/**
 * The first failure is the cause; any that follow are its echoes.
 * @param {import("./messages.js").Message} key
 * @param {unknown} [cause] for a bug report
 */
export function showFailure(key, cause) {
  if (failed) return;
  failed = true;
  cover.hidden = retry.hidden = false;
  progress.hidden = howTo.hidden = true;
  message.role = "alert";
  message.textContent = text(key);
  detail.hidden = cause === undefined;
  detail.textContent = String(cause ?? "");
  retry.textContent = text("retry");
  retry.focus({ preventScroll: true });
}

// The canvas takes the keys and gestures that the game uses, and leaves the rest to the browser.

import { isFramed } from "./browser.js";
import { canvas } from "./document.js";
import { text } from "./messages.js";

const SCROLL_KEYS = [
  " ",
  "ArrowUp",
  "ArrowDown",
  "ArrowLeft",
  "ArrowRight",
  "PageUp",
  "PageDown",
  "Home",
  "End",
];
const SHORTCUTS = ["z", "y", "s"];
const LATIN_KEY = /^[\p{ASCII}\p{Script=Latin}]$/u;

/**
 * @param {KeyboardEvent} event
 * @param {string} previousKey
 */
function belongsToGame({ key, code, ctrlKey, metaKey, altKey }, previousKey) {
  if (altKey) return false;
  // With another alphabet, browsers give a shortcut to the key where its letter would be.
  const letter = LATIN_KEY.test(key) ? key : code.replace(/^Key/, "");
  if (ctrlKey || metaKey) return SHORTCUTS.includes(letter.toLowerCase());
  // Inside another page, Escape and then Tab leads out to the rest of it.
  if (key === "Tab") return !(isFramed && previousKey === "Escape");
  // The game goes full screen on F11 itself; were the browser to do so too, each would undo the other.
  if (key === "F11") return document.fullscreenEnabled;
  return key === "F1" || SCROLL_KEYS.includes(key);
}

export const focusCanvas = () => canvas.focus({ preventScroll: true });

export function labelCanvas() {
  canvas.ariaLabel = isFramed ? `${text("canvas")} ${text("leave")}` : text("canvas");
}

export function claimInput() {
  let previousKey = "";
  canvas.addEventListener("keydown", (event) => {
    if (belongsToGame(event, previousKey)) event.preventDefault();
    if (event.key !== "Shift") previousKey = event.key;
  });
  canvas.addEventListener("pointerdown", focusCanvas);
  // Safari zooms on a pinch whatever `touch-action` says, and a middle press starts scrolling.
  for (const type of ["contextmenu", "wheel", "gesturestart", "touchmove", "mousedown"]) {
    canvas.addEventListener(type, (event) => event.preventDefault(), { passive: false });
  }
}

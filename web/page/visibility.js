// A hidden tab runs no frames, so the page keeps count of the time for which the game was away.

import { post } from "./inbox.js";

let earlierMs = 0;
/** @type {number | undefined} */
let hiddenSince;

export const isHidden = () => document.hidden || document.visibilityState === "hidden";

export const hiddenMs = () =>
  earlierMs + (hiddenSince === undefined ? 0 : performance.now() - hiddenSince);

function update() {
  earlierMs = hiddenMs();
  hiddenSince = isHidden() ? performance.now() : undefined;
}

export function watchVisibility() {
  update();
  document.addEventListener("visibilitychange", () => {
    update();
    if (isHidden()) post("hidden");
  });
}

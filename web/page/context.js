// A phone takes the graphics context from a page that is out of sight. The engine cannot make
// another, but a reload comes back to the same screen.

import { showRestart } from "./cover.js";
import { canvas } from "./document.js";
import { stop } from "./host.js";
import { updateSound } from "./sound.js";
import { hiddenMs, isHidden } from "./visibility.js";

/** A context that is lost sooner than this, in plain sight, would be lost again after a reload. */
const SETTLED_MS = 30_000;

function comeBack() {
  if (!isHidden()) location.reload();
}

export function watchContext() {
  const began = performance.now();
  canvas.addEventListener("webglcontextlost", () => {
    const wasAway = isHidden() || hiddenMs() > 0;
    if (!wasAway && performance.now() - began < SETTLED_MS) return stop("contextLost");
    if (!showRestart()) return;
    updateSound();
    document.addEventListener("visibilitychange", comeBack);
    comeBack();
  });
}

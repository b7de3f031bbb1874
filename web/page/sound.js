// The engine makes its audio context before any gesture, so it starts suspended.

import { hasFailed } from "./cover.js";
import { onGesture } from "./gestures.js";
import { wake } from "./inbox.js";
import { isHidden } from "./visibility.js";

/** @type {AudioContext[]} */
const contexts = [];

/** A suspended context would hold sounds back, and then play them all together. */
export const canPlaySound = () => contexts.some((context) => context.state === "running");

/** Lets sound play whenever the game can be seen. */
export function updateSound() {
  const silent = isHidden() || hasFailed();
  for (const context of contexts) {
    if (context.state === "closed") continue;
    // Without an audio device this is refused, and the game plays on in silence.
    (silent ? context.suspend() : context.resume()).catch(() => {});
  }
}

export function watchSound() {
  if (!globalThis.AudioContext) return;
  globalThis.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      contexts.push(this);
      this.addEventListener("statechange", wake);
    }
  };
  onGesture(updateSound);
  document.addEventListener("visibilitychange", updateSound);
}

// Browsers allow sound, full screen, file pickers and the clipboard only after a gesture.

/** A finger counts when it lifts; a mouse button or a key, when it goes down. */
const GESTURES = ["pointerdown", "pointerup", "touchend", "keydown"];

const isAllowed = () => navigator.userActivation?.isActive ?? true;

/**
 * @param {() => void} listener
 * @param {AbortSignal} [signal]
 */
export function onGesture(listener, signal) {
  for (const type of GESTURES) addEventListener(type, listener, { capture: true, signal });
}

/**
 * Acts now or, if the finger that asked is still down, when it lifts.
 * @param {() => void} action
 * @param {() => void} [otherwise] if no gesture comes
 */
export function withGesture(action, otherwise) {
  if (isAllowed()) return action();
  const waiting = new AbortController();
  // A gamepad's press may never count, and its wish must not surprise a much later click.
  const timer = setTimeout(() => {
    waiting.abort();
    otherwise?.();
  }, 3000);
  onGesture(() => {
    if (!isAllowed()) return;
    clearTimeout(timer);
    waiting.abort();
    action();
  }, waiting.signal);
}

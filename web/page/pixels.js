// How many pixels the engine gives the canvas. It goes by the pixel ratio, and by the device pixels
// that a ResizeObserver reports, so the page corrects both.

/** The longest side that the GPU can draw, or nothing without WebGL2. */
export function longestSide() {
  const gl = document.createElement("canvas").getContext("webgl2");
  if (!gl) return undefined;
  const limits = [gl.MAX_TEXTURE_SIZE, gl.MAX_RENDERBUFFER_SIZE].map((it) => gl.getParameter(it));
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return Math.min(...limits);
}

/** Device pixels differ by up to this from a size times the ratio. */
const ROUNDING = 2;

/**
 * Makes the game draw smaller where the canvas would be too large for the GPU.
 * @param {number} longest
 */
export function limitPixelRatio(longest) {
  const real = Object.getOwnPropertyDescriptor(window, "devicePixelRatio")?.get;
  if (!real) return;
  Object.defineProperty(window, "devicePixelRatio", {
    get: () =>
      Math.min(real.call(window), (longest - 2 * ROUNDING) / Math.max(innerWidth, innerHeight)),
  });
}

/**
 * Device pixels ignore a ratio that is limited, or emulated as in a browser's phone preview. The
 * game would then be blurred and miss every tap.
 */
export function distrustFalsePixels() {
  const name = "devicePixelContentBoxSize";
  const real = Object.getOwnPropertyDescriptor(ResizeObserverEntry.prototype, name)?.get;
  if (!real) return;
  Object.defineProperty(ResizeObserverEntry.prototype, name, {
    /** @this {ResizeObserverEntry} */
    get() {
      const { width, height } = this.contentRect;
      const [inlineSize, blockSize] = [width, height].map((it) =>
        Math.round(it * devicePixelRatio),
      );
      const reported = real.call(this);
      const isTrue =
        Math.abs(reported[0].inlineSize - inlineSize) <= ROUNDING &&
        Math.abs(reported[0].blockSize - blockSize) <= ROUNDING;
      return isTrue ? reported : [{ inlineSize, blockSize }];
    },
  });
}

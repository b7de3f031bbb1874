// Makes photos as small as tiles. The browser decodes them beside the game's only thread, and
// outside its memory, which would never shrink again.

import { wake } from "./inbox.js";

// The game's own limits, in src/level/pack/.
const SMALL_SIDE = 256;
const MOST_PIXELS = 64_000_000;
const MOST_BYTES = 32 * 1024 * 1024;

/**
 * The middle of a picture, upright, as a PNG if it was one and otherwise as a JPEG.
 * @type {(file: Blob, side: number) => Promise<Blob>}
 */
async function shrink(file, side) {
  const whole = await createImageBitmap(file);
  const square = Math.min(whole.width, whole.height);
  const [left, top] = [(whole.width - square) >> 1, (whole.height - square) >> 1];
  const length = Math.min(square, side);
  const small = await createImageBitmap(whole, left, top, square, square, {
    resizeWidth: length,
    resizeHeight: length,
    resizeQuality: "high",
  }).finally(() => whole.close());
  const canvas = Object.assign(document.createElement("canvas"), { width: length, height: length });
  canvas.getContext("2d", { willReadFrequently: true })?.drawImage(small, 0, 0, length, length);
  const type = (await file.slice(1, 4).text()) === "PNG" ? "image/png" : "image/jpeg";
  return new Promise((done, failed) =>
    canvas.toBlob((blob) => (blob ? done(blob) : failed(new Error(type))), type, 0.9),
  );
}

/**
 * An image's size is known before it is decoded.
 * @param {Blob} file
 */
async function pixelsOf(file) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await new Promise((done) => (image.onload = image.onerror = done));
  URL.revokeObjectURL(image.src);
  return image.naturalWidth * image.naturalHeight;
}

/**
 * A picture that is damaged or past a limit stays as it is, for the game to say so.
 * @param {Blob} file
 */
export async function smallOrAsItIs(file) {
  if (file.size > MOST_BYTES || (await pixelsOf(file)) > MOST_PIXELS) return file;
  return shrink(file, SMALL_SIDE).catch(() => file);
}

/** @type {Map<number, Uint8Array>} */
const finished = new Map();
let jobs = 0;

/** @type {(file: Uint8Array<ArrayBuffer>, side: number) => number} */
export function startShrinking(file, side) {
  const job = ++jobs;
  shrink(new Blob([file]), side)
    .then((small) => small.arrayBuffer())
    .catch(() => new ArrayBuffer(0))
    .then((bytes) => finished.set(job, new Uint8Array(bytes)))
    .finally(wake);
  return job;
}

/** @param {number} job */
export function takeShrunk(job) {
  const bytes = finished.get(job);
  finished.delete(job);
  return bytes;
}

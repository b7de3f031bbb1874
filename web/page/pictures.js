// Makes pictures about as small as tiles. The browser decodes them beside the game's only thread,
// and outside its memory, which would never shrink again.

import { isPicture, wake } from "./inbox.js";

// The game's own sizes and limits, in src/level/pack/.
const [SHORT_SIDE, LONG_SIDE] = [256, 384];
const MOST_JPEG_PIXELS = 250_000_000;
const MOST_PIXELS = 80_000_000;
const MOST_BYTES = 100 * 1024 * 1024;

/**
 * An image's upright size is known before it is decoded.
 * @param {Blob} file
 */
async function sizeOf(file) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await new Promise((done) => (image.onload = image.onerror = done));
  URL.revokeObjectURL(image.src);
  return [image.naturalWidth, image.naturalHeight];
}

/**
 * A whole picture, upright, as a JPEG if it was one. Any other may have transparency or flat
 * colours, which only a PNG keeps.
 * @type {(file: Blob) => Promise<Blob>}
 */
async function shrink(file) {
  const start = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const isJpeg = start[0] === 0xff && start[1] === 0xd8;
  const size = await sizeOf(file);
  if (file.size > MOST_BYTES || size[0] * size[1] > (isJpeg ? MOST_JPEG_PIXELS : MOST_PIXELS)) {
    throw new RangeError("past a limit");
  }
  const scale = Math.min(1, SHORT_SIDE / Math.min(...size), LONG_SIDE / Math.max(...size));
  const [width, height] = size.map((side) => Math.max(1, Math.round(side * scale)));
  const small = await createImageBitmap(file, {
    resizeWidth: width,
    resizeHeight: height,
    resizeQuality: "high",
  });
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d", { willReadFrequently: true })?.drawImage(small, 0, 0, width, height);
  small.close();
  const type = isJpeg ? "image/jpeg" : "image/png";
  return new Promise((done, failed) =>
    canvas.toBlob((blob) => (blob ? done(blob) : failed(new Error(type))), type, 0.9),
  );
}

/**
 * Under a name that the game takes for a picture's, for the browser reads more formats than it.
 * One that is damaged or past a limit stays as it is, for the game to say so.
 * @type {(file: File) => Promise<File>}
 */
export async function smallOrAsItIs(file) {
  try {
    const small = await shrink(file);
    const ending = small.type === "image/png" ? ".png" : ".jpg";
    return new File([small], isPicture(file.name) ? file.name : file.name + ending);
  } catch {
    return file;
  }
}

/** @type {Map<number, Uint8Array>} */
const finished = new Map();
let jobs = 0;

/** @type {(file: Uint8Array<ArrayBuffer>) => number} */
export function startShrinking(file) {
  const job = ++jobs;
  shrink(new Blob([file]))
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

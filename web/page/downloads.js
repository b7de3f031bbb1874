// The game's own download, with progress, and the assets that it goes on to fetch.

import { XzReadableStream } from "xz-decompress";
import { showProgress } from "./cover.js";
import { build } from "./document.js";
import { wake } from "./inbox.js";

let received = 0;
/** @type {Map<string, Blob>} the files of the start's bundle, by path */
const bundled = new Map();

/**
 * Many hosts offer only gzip, so the large downloads are packed beforehand, and better.
 * @param {import("./document.js").Packed} file
 */
async function unpack({ path, bytes }) {
  const response = await fetch(path);
  if (!response.ok || !response.body) throw new Error(`${response.status} ${response.url}`);
  let missing = bytes;
  const counter = new TransformStream({
    transform(chunk, controller) {
      missing -= chunk.length;
      received += chunk.length;
      showProgress(received / (build.wasm.bytes + build.bundle.bytes));
      controller.enqueue(chunk);
    },
    flush() {
      if (missing !== 0) throw new Error(`${bytes - missing} of ${bytes} bytes arrived`);
    },
  });
  // Streams are unpacked one at a time, and one that waits its turn should not stop arriving.
  const all = new CountQueuingStrategy({ highWaterMark: Infinity });
  const arriving = response.body.pipeThrough(counter).pipeThrough(new TransformStream({}, all));
  return new XzReadableStream(arriving);
}

/** Compiles the wasm as it arrives. */
export async function downloadWasm() {
  const headers = { "content-type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(await unpack(build.wasm), { headers }));
}

/** Fetches the small files that every start needs, which lie one after another in one download. */
export async function downloadBundle() {
  const whole = await new Response(await unpack(build.bundle)).blob();
  let start = 0;
  for (const [path, size] of build.bundle.files)
    bundled.set(path, whole.slice(start, (start += size)));
}

/**
 * Answers for the bundled assets, and wakes the game when any has arrived, or has failed to.
 * @param {(url: string) => void} onFailure
 */
export function watchAssets(onFailure) {
  const plainFetch = fetch;
  /** @type {typeof fetch} */
  const get = async (url, options) => {
    const file = bundled.get(String(url));
    return file ? new Response(file) : plainFetch(url, options);
  };
  globalThis.fetch = async (url, options) => {
    /** @type {(error: unknown) => never} */
    const failed = (error) => {
      onFailure(String(url));
      throw error;
    };
    const response = await get(url, options).catch(failed).finally(wake);
    if (!response.ok) onFailure(String(url));
    const read = response.arrayBuffer.bind(response);
    response.arrayBuffer = () => read().catch(failed).finally(wake);
    return response;
  };
}

// The game's own download, with progress, and the assets that it goes on to fetch.

import { showProgress } from "./cover.js";
import { build } from "./document.js";
import { wake } from "./inbox.js";

/** @param {ReadableStream<Uint8Array>} body */
async function countBytes(body) {
  const reader = body.getReader();
  let received = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    received += chunk.value.length;
    // Content-Length would count compressed bytes, if the host sent it at all.
    showProgress(received / build.wasmBytes);
  }
  if (received !== build.wasmBytes)
    throw new Error(`${received} of ${build.wasmBytes} bytes arrived`);
}

/** Compiles the wasm as it arrives, whatever type the host gives it. */
export async function downloadWasm() {
  const response = await fetch(`${build.folder}/lianliankan_bg.wasm`);
  if (!response.ok || !response.body) throw new Error(`${response.status} ${response.url}`);
  const [toCount, toCompile] = response.body.tee();
  const typed = new Response(toCompile, { headers: { "content-type": "application/wasm" } });
  // A download that was cut short does not compile either, and is the better explanation.
  const [counted, compiled] = await Promise.allSettled([
    countBytes(toCount),
    WebAssembly.compileStreaming(typed),
  ]);
  if (counted.status === "rejected") throw counted.reason;
  if (compiled.status === "rejected") throw compiled.reason;
  return compiled.value;
}

/**
 * Wakes the game when an asset has arrived, or has failed to.
 * @param {(url: string) => void} onFailure
 */
export function watchAssets(onFailure) {
  const plainFetch = fetch;
  globalThis.fetch = async (url, options) => {
    /** @type {(error: unknown) => never} */
    const failed = (error) => {
      onFailure(String(url));
      throw error;
    };
    const response = await plainFetch(url, options).catch(failed).finally(wake);
    if (!response.ok) onFailure(String(url));
    const read = response.arrayBuffer.bind(response);
    response.arrayBuffer = () => read().catch(failed).finally(wake);
    return response;
  };
}

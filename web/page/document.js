// What index.html holds.

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export const canvas = /** @type {HTMLCanvasElement} */ (byId("game"));
export const cover = byId("cover");
export const progress = /** @type {HTMLProgressElement} */ (byId("progress"));
export const message = byId("message");
export const detail = byId("detail");
export const retry = byId("retry");

/**
 * Written by the build: the folder of the compiled game, the wasm's size before any compression,
 * and the stems of the levels inside it.
 * @type {{ folder: string, wasmBytes: number, builtIn: string[] }}
 */
export const build = JSON.parse(byId("build").textContent ?? "");

/** @param {string} name */
export const parameter = (name) => new URLSearchParams(location.search).get(name) ?? undefined;

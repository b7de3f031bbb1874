// What index.html holds.

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export const canvas = /** @type {HTMLCanvasElement} */ (byId("game"));
export const cover = byId("cover");
export const progress = /** @type {HTMLProgressElement} */ (byId("progress"));
export const message = byId("message");
export const detail = byId("detail");
export const retry = byId("retry");
export const said = byId("said");
export const byHand = /** @type {HTMLDialogElement} */ (byId("by-hand"));
export const picker = /** @type {HTMLInputElement} */ (byId("picker"));

/**
 * Written by the build: the folder of the compiled game, the wasm's size before any compression,
 * and the stems of the levels inside it.
 * @type {{ folder: string, wasmBytes: number, builtIn: string[] }}
 */
export const build = JSON.parse(byId("build").textContent ?? "");

/** As the page was opened: some are taken out of the address later. */
const parameters = new URLSearchParams(location.search);

/** @param {string} name */
export const parameter = (name) => parameters.get(name) ?? undefined;

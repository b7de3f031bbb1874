// What index.html holds.

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export const canvas = /** @type {HTMLCanvasElement} */ (byId("game"));
export const cover = byId("cover");
export const howTo = byId("how-to");
export const rule = byId("rule");
export const progress = /** @type {HTMLProgressElement} */ (byId("progress"));
export const message = byId("message");
export const detail = byId("detail");
export const retry = byId("retry");
export const said = byId("said");
export const byHand = /** @type {HTMLDialogElement} */ (byId("by-hand"));
export const picker = /** @type {HTMLInputElement} */ (byId("picker"));

/** @typedef {{ path: string, bytes: number }} Packed a file of the site, packed with xz */

/**
 * @typedef {object} Build
 * @property {string} folder of the compiled game
 * @property {Packed} wasm
 * @property {Packed & { files: [string, number][] }} bundle with the path and size of each file in it
 * @property {string[]} builtIn the stems of the levels inside the game
 */

/** @type {Build} written by the build */
export const build = JSON.parse(byId("build").textContent ?? "");

/** As the page was opened: some are taken out of the address later. */
const parameters = new URLSearchParams(location.search);

/** @param {string} name */
export const parameter = (name) => parameters.get(name) ?? undefined;

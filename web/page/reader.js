// A canvas says nothing to a screen reader, so the game's outline is kept here as elements.

import { canvas, said } from "./document.js";
import { post } from "./inbox.js";

/**
 * @typedef {object} Item
 * @property {number} id
 * @property {string} role
 * @property {string} label
 * @property {string} detail
 * @property {{ on?: boolean, number?: { now: number, most: number }, text?: string } | null} value
 * @property {boolean} is_enabled
 */

/** @typedef {{ items: Item[], focus: number | null, said: [number, string][] }} Outline */

/**
 * Makes these the children of `parent`. One that stays is not touched, or a reader would lose its
 * place or say it again.
 * @type {(parent: HTMLElement, ids: string[]) => HTMLElement[]}
 */
function keep(parent, ids) {
  const wanted = new Set(ids);
  for (const child of [...parent.children]) if (!wanted.has(child.id)) child.remove();
  return ids.map((id, place) => {
    const child =
      document.getElementById(id) ?? Object.assign(document.createElement("div"), { id });
    if (parent.children[place] !== child)
      parent.insertBefore(child, parent.children[place] ?? null);
    return child;
  });
}

/** @type {(element: HTMLElement, name: string, value: unknown) => void} */
function set(element, name, value) {
  if (value === undefined || value === "") element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/** @type {(element: HTMLElement, text: string) => void} */
function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @type {(element: HTMLElement, item: Item) => void} */
function describe(element, { role, label, detail, value, is_enabled }) {
  const isText = role === "paragraph";
  write(element, isText ? label : (value?.text ?? ""));
  set(element, "role", role);
  set(element, "aria-label", isText ? undefined : label);
  set(element, "aria-description", detail);
  set(element, "aria-disabled", is_enabled ? undefined : true);
  set(element, role === "switch" ? "aria-checked" : "aria-pressed", value?.on);
  set(element, "aria-valuenow", value?.number?.now);
  set(element, "aria-valuemax", value?.number?.most);
}

/** @param {string} json */
export function showOutline(json) {
  /** @type {Outline} */
  const outline = JSON.parse(json);
  const items = outline.items.map(({ id }) => `item-${id}`);
  keep(canvas, items).forEach((element, place) => describe(element, outline.items[place]));
  // The keys have to go on reaching the canvas, so it keeps the real focus.
  set(canvas, "aria-activedescendant", outline.focus === null ? "" : `item-${outline.focus}`);
  const sayings = outline.said.map(([id]) => `said-${id}`);
  keep(said, sayings).forEach((element, place) => write(element, outline.said[place][1]));
}

/** Only a reader can click what lies inside a canvas. */
export function watchReader() {
  canvas.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLElement && target !== canvas)
      post("press", target.id.replace("item-", ""));
  });
}

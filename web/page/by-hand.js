// Where the browser will not copy a text or save a file for the game, the player is handed it.

import { focusCanvas } from "./canvas.js";
import { byHand } from "./document.js";
import { text } from "./messages.js";

/** @typedef {import("./messages.js").Message} Message */

const [explanation, status] = byHand.querySelectorAll("p");
const field = /** @type {HTMLTextAreaElement} */ (byHand.querySelector("textarea"));
const buttons = /** @type {HTMLElement} */ (byHand.querySelector("div"));

function selectAll() {
  field.focus();
  field.setSelectionRange(0, field.value.length);
}

/** The old command works in many places that refuse the clipboard's own interface. */
function copySelection() {
  selectAll();
  status.textContent = text(document.execCommand("copy") ? "copied" : "notCopied");
}

/**
 * @param {Message} why
 * @param {string | undefined} content
 * @param {Partial<Record<Message, () => void>>} otherWays by their labels
 */
export function handOver(why, content, otherWays = {}) {
  explanation.textContent = text(why);
  status.textContent = "";
  field.value = content ?? "";
  field.hidden = content === undefined;
  const ways = {
    ...(content === undefined ? {} : { copy: copySelection }),
    ...otherWays,
    close: () => byHand.close(),
  };
  buttons.replaceChildren(
    ...Object.entries(ways).map(([label, onclick]) =>
      Object.assign(document.createElement("button"), {
        textContent: text(/** @type {Message} */ (label)),
        onclick,
      }),
    ),
  );
  byHand.onclose = focusCanvas;
  if (!byHand.open) byHand.showModal();
  if (content !== undefined) selectAll();
}

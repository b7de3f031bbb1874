// Text and files on their way in and out: clipboard, picker, drops and downloads.

import { picker } from "./document.js";
import { withGesture } from "./gestures.js";
import { MOST_FILE_BYTES, MOST_LEVEL_BYTES, bytesOf, isPicture, post } from "./inbox.js";
import { text } from "./messages.js";
import { smallOrAsItIs } from "./pictures.js";

/** @param {string | null | undefined} pasted */
function postText(pasted) {
  if (pasted) post("paste", "", new TextEncoder().encode(pasted.slice(0, MOST_LEVEL_BYTES)));
}

/** @param {FileList | null | undefined} files */
async function postFiles(files) {
  const read = [];
  for (const chosen of [...(files ?? [])]) {
    try {
      const isImage = isPicture(chosen.name) || chosen.type.startsWith("image/");
      const file = isImage ? await smallOrAsItIs(chosen) : chosen;
      read.push({ file, bytes: await bytesOf(file.name, file, MOST_FILE_BYTES) });
    } catch (error) {
      alert(`${chosen.name}: ${error}`);
    }
  }
  // Posted together, the pictures make one set, and the game can tell what strayed among them.
  for (const { file, bytes } of read) {
    post(isPicture(file.name) ? "picture" : "file", file.name, bytes, file.size);
  }
}

/** @param {string} copied */
export function copy(copied) {
  withGesture(async () => {
    try {
      await navigator.clipboard.writeText(copied);
    } catch {
      prompt(text("copy"), copied);
    }
  });
}

export function requestPaste() {
  withGesture(async () => {
    try {
      postText(await navigator.clipboard.readText());
    } catch {
      postText(prompt(text("paste")));
    }
  });
}

/** The input is part of the document, because iOS may collect a detached one while it is open. */
export function pickFiles() {
  withGesture(() => {
    // Otherwise picking the same file again would be no change.
    picker.value = "";
    picker.click();
  });
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} content
 */
export function download(name, content) {
  // As plain text, some browsers would add ".txt" to the name.
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function watchIncoming() {
  picker.addEventListener("change", () => postFiles(picker.files));
  addEventListener("paste", (event) => postText(event.clipboardData?.getData("text")));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    postFiles(event.dataTransfer?.files);
  });
}

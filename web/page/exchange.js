// Text and files on their way in and out: clipboard, picker, drops and downloads.

import { picker } from "./document.js";
import { withGesture } from "./gestures.js";
import { MOST_FILE_BYTES, MOST_LEVEL_BYTES, post } from "./inbox.js";
import { text } from "./messages.js";

/** @param {string | null | undefined} pasted */
function postText(pasted) {
  if (pasted) post("paste", "", new TextEncoder().encode(pasted.slice(0, MOST_LEVEL_BYTES)));
}

/** @param {FileList | null | undefined} files */
async function postFiles(files) {
  for (const file of [...(files ?? [])]) {
    try {
      post("file", file.name, new Uint8Array(await file.slice(0, MOST_FILE_BYTES).arrayBuffer()));
    } catch (error) {
      alert(`${file.name}: ${error}`);
    }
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
export function pickFile() {
  withGesture(() => {
    // Otherwise picking the same file again would be no change.
    picker.value = "";
    picker.click();
  });
}

/**
 * @param {string} name
 * @param {string} content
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

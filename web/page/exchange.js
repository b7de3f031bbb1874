// Text and files on their way in and out: clipboard, picker, drops and downloads.

import { withGesture } from "./gestures.js";
import { MOST_BYTES, post } from "./inbox.js";
import { text } from "./messages.js";

/** @param {string | null | undefined} pasted */
function postText(pasted) {
  if (pasted) post("paste", "", new TextEncoder().encode(pasted.slice(0, MOST_BYTES)));
}

/** @param {FileList | null | undefined} files */
async function postFiles(files) {
  for (const file of [...(files ?? [])]) {
    try {
      post("file", file.name, new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()));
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

export function pickFile() {
  // No `accept`: phones grey out every file whose extension they do not know.
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  input.addEventListener("change", () => postFiles(input.files));
  withGesture(() => input.click());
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

export function watchPasteAndDrop() {
  addEventListener("paste", (event) => postText(event.clipboardData?.getData("text")));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    postFiles(event.dataTransfer?.files);
  });
}

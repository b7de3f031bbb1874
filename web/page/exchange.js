// Text and files on their way in and out: clipboard, picker, drops and downloads.

import { isInApp } from "./browser.js";
import { handOver } from "./by-hand.js";
import { picker } from "./document.js";
import { withGesture } from "./gestures.js";
import { MOST_FILE_BYTES, bytesOf, isPicture, post } from "./inbox.js";
import { text } from "./messages.js";
import { smallOrAsItIs } from "./pictures.js";

/** @param {string | null | undefined} pasted */
function postText(pasted) {
  if (pasted) post("paste", "", new TextEncoder().encode(pasted.slice(0, MOST_FILE_BYTES)));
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

let latestCopy = 0;

/**
 * The game hears of it only once the clipboard has taken the text.
 * @param {string} copied
 */
export function copy(copied) {
  const thisCopy = ++latestCopy;
  const attempt = async () => {
    try {
      await navigator.clipboard.writeText(copied);
      if (thisCopy === latestCopy) post("copied");
    } catch {
      handOver("copyByHand", copied);
    }
  };
  withGesture(attempt, attempt);
}

/**
 * A desktop's share sheet seldom has the player's chats in it, so there the text is copied.
 * @param {string} shared
 */
export function share(shared) {
  if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return copy(shared);
  const attempt = async () => {
    try {
      await navigator.share({ text: shared });
    } catch (error) {
      const isCancelled = error instanceof DOMException && error.name === "AbortError";
      if (!isCancelled) copy(shared);
    }
  };
  withGesture(attempt, attempt);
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

/** @param {File} file */
function askToSave(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Most apps' browsers drop a download without a word, and no browser tells whether it saved one. */
export const takesDownloads = () => !isInApp;

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} content
 */
export function download(name, content) {
  // As plain text, some browsers would add ".txt" to the name.
  const file = new File([content], name, { type: "application/octet-stream" });
  if (takesDownloads()) return askToSave(file);
  const shareFile = () => navigator.share({ files: [file] }).catch(() => {});
  const ways = {
    ...(navigator.canShare?.({ files: [file] }) && { share: shareFile }),
    tryToSave: () => askToSave(file),
  };
  if (name.endsWith(".zip")) handOver("packByHand", undefined, ways);
  else handOver("fileByHand", new TextDecoder().decode(content), ways);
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

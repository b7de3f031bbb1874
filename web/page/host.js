// All that the game may ask of the page. Its other half is in src/game/ground/platform/.

import { keepAwake } from "./awake.js";
import { setCanGoBack } from "./back.js";
import { isFramed } from "./browser.js";
import { focusCanvas, labelCanvas } from "./canvas.js";
import { hasFailed, showFailure, uncover } from "./cover.js";
import { parameter } from "./document.js";
import { copy, download, pickFiles, requestPaste, share, takesDownloads } from "./exchange.js";
import { changeFiles, listFiles, readFile, storageFailure, whenStored } from "./files/files.js";
import { withGesture } from "./gestures.js";
import { setWaker, takeEvent, wakeIn } from "./inbox.js";
import { chooseLanguage } from "./messages.js";
import { firstScreenSettled, keepForOffline } from "./offline.js";
import { startShrinking, takeShrunk } from "./pictures.js";
import { place, setPlace } from "./place.js";
import { postPutOffPresets } from "./presets.js";
import { showOutline } from "./reader.js";
import * as sockets from "./sockets.js";
import { canPlaySound, updateSound } from "./sound.js";
import { isStorageLasting, keepStorage } from "./storage.js";
import { hiddenMs } from "./visibility.js";

/** @type {typeof showFailure} */
export function stop(key, cause) {
  showFailure(key, cause);
  updateSound();
}

const isFullscreen = () => Boolean(document.fullscreenElement);

/** @param {boolean} wanted */
function setFullscreen(wanted) {
  if (!document.fullscreenEnabled || wanted === isFullscreen()) return;
  // If the browser refuses, `isFullscreen` goes on telling the truth.
  if (wanted) withGesture(() => document.documentElement.requestFullscreen().catch(() => {}));
  else document.exitFullscreen().catch(() => {});
}

export const host = {
  parameter,
  hiddenMs,
  setWaker,
  wakeIn,
  takeEvent,
  nextTask: () => new Promise((resolve) => setTimeout(resolve)),
  copy,
  share,
  requestPaste,
  pickFiles,
  download,
  takesDownloads,
  startShrinking,
  takeShrunk,
  setFullscreen,
  isFullscreen,
  place,
  setPlace,
  setCanGoBack,
  canPlaySound,
  readFile,
  listFiles,
  changeFiles,
  whenStored,
  storageFailure,
  keepStorage,
  isStorageLasting,
  showOutline,
  keepAwake,
  server: sockets.server,
  openSocket: sockets.openSocket,
  sendToSocket: sockets.sendToSocket,
  takeFromSocket: sockets.takeFromSocket,
  isSocketClosed: sockets.isSocketClosed,
  closeSocket: sockets.closeSocket,
  pageAddress: () => (isFramed ? undefined : location.origin + location.pathname),

  ready() {
    if (hasFailed()) return;
    uncover();
    focusCanvas();
    firstScreenSettled().then(postPutOffPresets).then(keepForOffline);
  },

  /** @param {string} message */
  fail: (message) => stop("crashed", message),

  /** @type {(label: string, current: string) => string | undefined} */
  askText: (label, current) => prompt(label, current) ?? undefined,

  /**
   * A frame's address is not the page that the player sees, and may not open outside it.
   * @param {string} code
   */
  link: (code) =>
    isFramed ? code : new URL(`?play=${encodeURIComponent(code)}`, location.href).href,

  /** @param {string} tag */
  setLanguage(tag) {
    chooseLanguage([tag]);
    labelCanvas();
  },
};

// Checks the browser, fetches the game and starts it.

import { watchAwake } from "./awake.js";
import { watchBack } from "./back.js";
import { claimInput, labelCanvas } from "./canvas.js";
import { watchContext } from "./context.js";
import { showProgress } from "./cover.js";
import { build, parameter } from "./document.js";
import { watchDate } from "./date.js";
import { downloadBundle, downloadWasm, watchAssets } from "./downloads.js";
import { watchIncoming } from "./exchange.js";
import { openFiles } from "./files/files.js";
import { host, stop } from "./host.js";
import { wake } from "./inbox.js";
import { chooseLanguage } from "./messages.js";
import { takeNewVersion } from "./offline.js";
import { distrustFalsePixels, limitPixelRatio, longestSide } from "./pixels.js";
import { postPresets } from "./presets.js";
import { watchReader } from "./reader.js";
import { findServer } from "./sockets.js";
import { watchSound } from "./sound.js";
import { askIfStorageLasts } from "./storage.js";
import { watchVisibility } from "./visibility.js";

/** Without these the game plays on: in silence, in English, or before a plain colour. */
const OPTIONAL_ASSET =
  /\.ogg$|(chinese|japanese|korean)\.otf$|emoji\.ttf$|(backdrops|map|months)\/|(samples|rivals|props|guests|emotes|paces|praise|runs|seals|emblems)\.png$/;

/** @param {unknown} error */
function stopIfTrapped(error) {
  if (error instanceof WebAssembly.RuntimeError) stop("crashed", error);
}

function connect() {
  Object.assign(globalThis, { lianliankan: host });
  claimInput();
  watchVisibility();
  watchDate();
  watchAwake();
  watchIncoming();
  watchReader();
  watchContext();
  watchAssets((url) => {
    if (!OPTIONAL_ASSET.test(url)) stop("download", url);
  });
  addEventListener("gamepadconnected", wake);
  document.addEventListener("fullscreenchange", wake);
  addEventListener("error", (event) => stopIfTrapped(event.error));
  addEventListener("unhandledrejection", (event) => stopIfTrapped(event.reason));
}

async function start() {
  chooseLanguage([parameter("lang") ?? "", ...navigator.languages]);
  labelCanvas();
  showProgress(0);
  watchBack();
  askIfStorageLasts();
  await takeNewVersion();
  if (!globalThis.WebAssembly) return stop("noWasm");
  const longest = longestSide();
  if (!longest) return stop("noWebgl");
  limitPixelRatio(longest);
  distrustFalsePixels();

  // Before the bindings load: they keep hold of the AudioContext class that they find.
  watchSound();
  let bindings, wasm;
  try {
    [bindings, wasm] = await Promise.all([
      import(new URL(`${build.folder}/lianliankan.js`, import.meta.url).href),
      downloadWasm(),
      downloadBundle(),
      postPresets(),
      findServer(),
      openFiles(),
    ]);
  } catch (error) {
    return stop(error instanceof WebAssembly.CompileError ? "noWasm" : "download", error);
  }
  connect();
  await bindings.default({ module_or_path: wasm });
}

start().catch((error) => stop("crashed", error));

// The page's own few words, needed before the game and its translations arrive, or without them.

const english = {
  loading: "Loading…",
  starting: "Starting…",
  retry: "Reload",
  noWebgl:
    "This game needs WebGL2, which this browser does not offer. Turn on hardware acceleration, or try another browser.",
  noWasm:
    "This game needs WebAssembly, which this browser could not run. Update it, or try another browser.",
  download: "The game could not be downloaded. Check your connection and reload.",
  contextLost: "The browser took the graphics away from the game. Reload to carry on.",
  crashed: "Sorry, the game has stopped because of an error. Reload to carry on.",
  copy: "Copy this text:",
  paste: "Paste here:",
  canvas: "Lianliankan. Arrow keys move, Enter picks, Escape pauses.",
  leave: "To leave the game, press Escape and then Tab.",
};

/** @typedef {keyof typeof english} Message */

/** @type {Record<string, typeof english>} */
const languages = {
  en: english,
  "zh-Hans": {
    loading: "加载中…",
    starting: "正在启动…",
    retry: "重新加载",
    noWebgl: "本游戏需要 WebGL2，但此浏览器不支持或未开启。请开启硬件加速，或换用其他浏览器。",
    noWasm: "本游戏需要 WebAssembly，但此浏览器无法运行。请更新浏览器，或换用其他浏览器。",
    download: "游戏下载失败，请检查网络后重新加载。",
    contextLost: "浏览器中断了游戏画面，重新加载即可继续。",
    crashed: "抱歉，游戏因出错而停止，重新加载即可继续。",
    copy: "请复制以下文字：",
    paste: "请粘贴到这里：",
    canvas: "连连看。方向键移动，Enter 键选牌，Esc 键暂停。",
    leave: "先按 Esc 键再按 Tab 键可离开游戏。",
  },
  "zh-Hant": {
    loading: "載入中…",
    starting: "正在啟動…",
    retry: "重新載入",
    noWebgl: "本遊戲需要 WebGL2，但此瀏覽器不支援或未開啟。請開啟硬體加速，或改用其他瀏覽器。",
    noWasm: "本遊戲需要 WebAssembly，但此瀏覽器無法執行。請更新瀏覽器，或改用其他瀏覽器。",
    download: "遊戲下載失敗，請檢查網路後重新載入。",
    contextLost: "瀏覽器中斷了遊戲畫面，重新載入即可繼續。",
    crashed: "抱歉，遊戲因發生錯誤而停止，重新載入即可繼續。",
    copy: "請複製以下文字：",
    paste: "請貼到這裡：",
    canvas: "連連看。方向鍵移動，Enter 鍵選牌，Esc 鍵暫停。",
    leave: "先按 Esc 鍵再按 Tab 鍵可離開遊戲。",
  },
};

let current = "en";

/** @param {string} tag */
function languageOf(tag) {
  const [language, ...rest] = tag.toLowerCase().split(/[-_.]/);
  if (language !== "zh") return language === "en" ? "en" : undefined;
  const traditional = rest.some((part) => ["hant", "tw", "hk", "mo"].includes(part));
  return traditional && !rest.includes("hans") ? "zh-Hant" : "zh-Hans";
}

/**
 * Takes the first language that the page speaks.
 * @param {readonly string[]} tags
 */
export function chooseLanguage(tags) {
  current = tags.map(languageOf).find(Boolean) ?? "en";
  document.documentElement.lang = current;
}

/** @param {Message} key */
export const text = (key) => languages[current][key];

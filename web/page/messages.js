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
  ja: {
    loading: "読み込み中…",
    starting: "起動中…",
    retry: "再読み込み",
    noWebgl:
      "このゲームには WebGL2 が必要ですが、このブラウザでは使えません。ハードウェアアクセラレーションをオンにするか、別のブラウザでお試しください。",
    noWasm:
      "このゲームには WebAssembly が必要ですが、このブラウザでは実行できませんでした。ブラウザを更新するか、別のブラウザでお試しください。",
    download: "ゲームをダウンロードできませんでした。通信環境を確認して、再読み込みしてください。",
    contextLost: "ブラウザがゲームの描画を中断しました。再読み込みすると続けられます。",
    crashed: "申し訳ありません。エラーでゲームが停止しました。再読み込みすると続けられます。",
    copy: "このテキストをコピーしてください：",
    paste: "ここに貼り付けてください：",
    canvas: "四川省。矢印キーで移動、Enterキーで選択、Escキーでポーズ。",
    leave: "ゲームの外に移動するには、Escキーを押してからTabキーを押してください。",
  },
  ko: {
    loading: "불러오는 중…",
    starting: "시작하는 중…",
    retry: "새로고침",
    noWebgl:
      "이 게임에는 WebGL2가 필요하지만 이 브라우저에서는 쓸 수 없어요. 하드웨어 가속을 켜거나 다른 브라우저를 사용해 보세요.",
    noWasm:
      "이 게임에는 WebAssembly가 필요하지만 이 브라우저에서 실행하지 못했어요. 브라우저를 업데이트하거나 다른 브라우저를 사용해 보세요.",
    download: "게임을 내려받지 못했어요. 인터넷 연결을 확인하고 새로고침해 주세요.",
    contextLost: "브라우저가 게임의 그래픽을 중단했어요. 새로고침하면 이어 할 수 있어요.",
    crashed: "죄송해요. 오류로 게임이 멈췄어요. 새로고침하면 이어 할 수 있어요.",
    copy: "이 텍스트를 복사하세요:",
    paste: "여기에 붙여넣으세요:",
    canvas: "사천성. 방향키로 이동, Enter 키로 선택, Esc 키로 일시 정지해요.",
    leave: "게임에서 벗어나려면 Esc 키를 누른 뒤 Tab 키를 누르세요.",
  },
  vi: {
    loading: "Đang tải…",
    starting: "Đang khởi động…",
    retry: "Tải lại",
    noWebgl:
      "Game cần WebGL2 nhưng trình duyệt này không hỗ trợ. Hãy bật tăng tốc phần cứng hoặc thử trình duyệt khác.",
    noWasm:
      "Game cần WebAssembly nhưng trình duyệt này không chạy được. Hãy cập nhật hoặc thử trình duyệt khác.",
    download: "Không tải được game. Hãy kiểm tra mạng rồi tải lại.",
    contextLost: "Trình duyệt đã ngắt đồ họa của game. Hãy tải lại để chơi tiếp.",
    crashed: "Rất tiếc, game đã dừng vì gặp lỗi. Hãy tải lại để chơi tiếp.",
    copy: "Chép đoạn này:",
    paste: "Dán vào đây:",
    canvas: "Nối thú. Phím mũi tên để di chuyển, Enter để chọn, Escape để tạm dừng.",
    leave: "Để rời khỏi game, nhấn Escape rồi nhấn Tab.",
  },
  id: {
    loading: "Memuat…",
    starting: "Memulai…",
    retry: "Muat ulang",
    noWebgl:
      "Game ini butuh WebGL2, yang tidak tersedia di browser ini. Aktifkan akselerasi hardware, atau coba browser lain.",
    noWasm:
      "Game ini butuh WebAssembly, yang tidak bisa dijalankan browser ini. Perbarui, atau coba browser lain.",
    download: "Game gagal diunduh. Periksa koneksimu, lalu muat ulang.",
    contextLost: "Browser menghentikan grafis game. Muat ulang untuk melanjutkan.",
    crashed: "Maaf, game berhenti karena ada kesalahan. Muat ulang untuk melanjutkan.",
    copy: "Salin teks ini:",
    paste: "Tempel di sini:",
    canvas: "Onet. Tombol panah untuk bergerak, Enter untuk memilih, Escape untuk jeda.",
    leave: "Untuk keluar dari game, tekan Escape lalu Tab.",
  },
  es: {
    loading: "Cargando…",
    starting: "Iniciando…",
    retry: "Recargar",
    noWebgl:
      "Este juego necesita WebGL2, que este navegador no ofrece. Activa la aceleración por hardware o prueba con otro navegador.",
    noWasm:
      "Este juego necesita WebAssembly, que este navegador no pudo ejecutar. Actualízalo o prueba con otro navegador.",
    download: "No se pudo descargar el juego. Revisa tu conexión y recarga.",
    contextLost: "El navegador interrumpió los gráficos del juego. Recarga para continuar.",
    crashed: "Lo sentimos, el juego se detuvo por un error. Recarga para continuar.",
    copy: "Copia este texto:",
    paste: "Pega aquí:",
    canvas: "Mahjong Connect. Muévete con las flechas, elige con Enter y pausa con Escape.",
    leave: "Para salir del juego, pulsa Escape y luego Tab.",
  },
};

let current = "en";

/** @param {string} tag */
function languageOf(tag) {
  const [language, ...rest] = tag.toLowerCase().split(/[-_.]/);
  if (language !== "zh") return Object.hasOwn(languages, language) ? language : undefined;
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

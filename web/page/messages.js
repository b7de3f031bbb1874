// The page's own few words, needed before the game and its translations arrive, or without them.

const english = {
  loading: "Loading…",
  starting: "Starting…",
  rule: "Join matching tiles: two turns at most.",
  retry: "Reload",
  noWebgl:
    "This game needs WebGL2, which this browser does not offer. Turn on hardware acceleration, or try another browser.",
  noWasm:
    "This game needs WebAssembly, which this browser could not run. Update it, or try another browser.",
  download: "The game could not be downloaded. Check your connection and reload.",
  contextLost: "The browser took the graphics away from the game. Reload to carry on.",
  crashed: "Sorry, the game has stopped because of an error. Reload to carry on.",
  copyByHand: "This browser does not let the game copy. Copy this text yourself:",
  fileByHand:
    "This app’s browser may not save files. Copy this text instead. To open it, paste it on the game’s title screen, in any browser.",
  packByHand:
    "This app’s browser may not save files. To take the pack to another browser, export your profile from Settings: it holds your packs, and can be copied as text.",
  copy: "Copy",
  copied: "Copied.",
  notCopied: "Not copied. Select the text, and copy it from the menu.",
  share: "Share…",
  tryToSave: "Try to save",
  close: "Close",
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
    rule: "连起两张相同的牌，最多拐两次弯。",
    retry: "重新加载",
    noWebgl: "本游戏需要 WebGL2，但此浏览器不支持或未开启。请开启硬件加速，或换用其他浏览器。",
    noWasm: "本游戏需要 WebAssembly，但此浏览器无法运行。请更新浏览器，或换用其他浏览器。",
    download: "游戏下载失败，请检查网络后重新加载。",
    contextLost: "浏览器中断了游戏画面，重新加载即可继续。",
    crashed: "抱歉，游戏因出错而停止，重新加载即可继续。",
    copyByHand: "此浏览器不允许游戏复制，请手动复制以下文字：",
    fileByHand:
      "此应用内的浏览器可能无法保存文件，请改为复制以下文字。在任意浏览器中，把它粘贴到游戏的标题画面即可打开。",
    packByHand:
      "此应用内的浏览器可能无法保存文件。要把关卡包带到其他浏览器，请在设置中导出存档：其中包含你的关卡包，并且可以作为文字复制。",
    copy: "复制",
    copied: "已复制。",
    notCopied: "未能复制。请选中文字，再从菜单中复制。",
    share: "分享…",
    tryToSave: "尝试保存",
    close: "关闭",
    paste: "请粘贴到这里：",
    canvas: "连连看。方向键移动，Enter 键选牌，Esc 键暂停。",
    leave: "先按 Esc 键再按 Tab 键可离开游戏。",
  },
  "zh-Hant": {
    loading: "載入中…",
    starting: "正在啟動…",
    rule: "連起兩張相同的牌，最多轉兩次彎。",
    retry: "重新載入",
    noWebgl: "本遊戲需要 WebGL2，但此瀏覽器不支援或未開啟。請開啟硬體加速，或改用其他瀏覽器。",
    noWasm: "本遊戲需要 WebAssembly，但此瀏覽器無法執行。請更新瀏覽器，或改用其他瀏覽器。",
    download: "遊戲下載失敗，請檢查網路後重新載入。",
    contextLost: "瀏覽器中斷了遊戲畫面，重新載入即可繼續。",
    crashed: "抱歉，遊戲因發生錯誤而停止，重新載入即可繼續。",
    copyByHand: "此瀏覽器不允許遊戲複製，請手動複製以下文字：",
    fileByHand:
      "此 App 內的瀏覽器可能無法儲存檔案，請改為複製以下文字。在任何瀏覽器中，把它貼到遊戲的標題畫面即可開啟。",
    packByHand:
      "此 App 內的瀏覽器可能無法儲存檔案。要把關卡包帶到其他瀏覽器，請在設定中匯出存檔：其中包含你的關卡包，而且可以當作文字複製。",
    copy: "複製",
    copied: "已複製。",
    notCopied: "未能複製。請選取文字，再從選單中複製。",
    share: "分享…",
    tryToSave: "嘗試儲存",
    close: "關閉",
    paste: "請貼到這裡：",
    canvas: "連連看。方向鍵移動，Enter 鍵選牌，Esc 鍵暫停。",
    leave: "先按 Esc 鍵再按 Tab 鍵可離開遊戲。",
  },
  ja: {
    loading: "読み込み中…",
    starting: "起動中…",
    rule: "同じ牌をつなごう。曲がれるのは2回まで。",
    retry: "再読み込み",
    noWebgl:
      "このゲームには WebGL2 が必要ですが、このブラウザでは使えません。ハードウェアアクセラレーションをオンにするか、別のブラウザでお試しください。",
    noWasm:
      "このゲームには WebAssembly が必要ですが、このブラウザでは実行できませんでした。ブラウザを更新するか、別のブラウザでお試しください。",
    download: "ゲームをダウンロードできませんでした。通信環境を確認して、再読み込みしてください。",
    contextLost: "ブラウザがゲームの描画を中断しました。再読み込みすると続けられます。",
    crashed: "申し訳ありません。エラーでゲームが停止しました。再読み込みすると続けられます。",
    copyByHand:
      "このブラウザではゲームからコピーできません。次のテキストを手動でコピーしてください：",
    fileByHand:
      "アプリ内のブラウザでは、ファイルを保存できないことがあります。代わりに次のテキストをコピーしてください。どのブラウザでも、ゲームのタイトル画面に貼り付けると開けます。",
    packByHand:
      "アプリ内のブラウザでは、ファイルを保存できないことがあります。パックを別のブラウザに移すには、設定からセーブデータを書き出してください。パックも含まれ、テキストとしてコピーできます。",
    copy: "コピー",
    copied: "コピーしました。",
    notCopied: "コピーできませんでした。テキストを選択して、メニューからコピーしてください。",
    share: "共有…",
    tryToSave: "保存してみる",
    close: "閉じる",
    paste: "ここに貼り付けてください：",
    canvas: "四川省。矢印キーで移動、Enterキーで選択、Escキーでポーズ。",
    leave: "ゲームの外に移動するには、Escキーを押してからTabキーを押してください。",
  },
  ko: {
    loading: "불러오는 중…",
    starting: "시작하는 중…",
    rule: "같은 패를 이어요. 꺾기는 두 번까지!",
    retry: "새로고침",
    noWebgl:
      "이 게임에는 WebGL2가 필요하지만 이 브라우저에서는 쓸 수 없어요. 하드웨어 가속을 켜거나 다른 브라우저를 사용해 보세요.",
    noWasm:
      "이 게임에는 WebAssembly가 필요하지만 이 브라우저에서 실행하지 못했어요. 브라우저를 업데이트하거나 다른 브라우저를 사용해 보세요.",
    download: "게임을 내려받지 못했어요. 인터넷 연결을 확인하고 새로고침해 주세요.",
    contextLost: "브라우저가 게임의 그래픽을 중단했어요. 새로고침하면 이어 할 수 있어요.",
    crashed: "죄송해요. 오류로 게임이 멈췄어요. 새로고침하면 이어 할 수 있어요.",
    copyByHand: "이 브라우저에서는 게임이 복사할 수 없어요. 이 텍스트를 직접 복사해 주세요:",
    fileByHand:
      "앱 안의 브라우저에서는 파일이 저장되지 않을 수 있어요. 대신 이 텍스트를 복사하세요. 어느 브라우저에서든 게임의 시작 화면에 붙여넣으면 열려요.",
    packByHand:
      "앱 안의 브라우저에서는 파일이 저장되지 않을 수 있어요. 팩을 다른 브라우저로 옮기려면 설정에서 프로필을 내보내세요. 팩도 들어 있고, 텍스트로 복사할 수 있어요.",
    copy: "복사",
    copied: "복사했어요.",
    notCopied: "복사하지 못했어요. 텍스트를 선택한 뒤 메뉴에서 복사해 주세요.",
    share: "공유…",
    tryToSave: "저장해 보기",
    close: "닫기",
    paste: "여기에 붙여넣으세요:",
    canvas: "사천성. 방향키로 이동, Enter 키로 선택, Esc 키로 일시 정지해요.",
    leave: "게임에서 벗어나려면 Esc 키를 누른 뒤 Tab 키를 누르세요.",
  },
  vi: {
    loading: "Đang tải…",
    starting: "Đang khởi động…",
    rule: "Nối hai quân giống nhau, rẽ tối đa 2 lần.",
    retry: "Tải lại",
    noWebgl:
      "Game cần WebGL2 nhưng trình duyệt này không hỗ trợ. Hãy bật tăng tốc phần cứng hoặc thử trình duyệt khác.",
    noWasm:
      "Game cần WebAssembly nhưng trình duyệt này không chạy được. Hãy cập nhật hoặc thử trình duyệt khác.",
    download: "Không tải được game. Hãy kiểm tra mạng rồi tải lại.",
    contextLost: "Trình duyệt đã ngắt đồ họa của game. Hãy tải lại để chơi tiếp.",
    crashed: "Rất tiếc, game đã dừng vì gặp lỗi. Hãy tải lại để chơi tiếp.",
    copyByHand: "Trình duyệt này không cho game sao chép. Hãy tự chép đoạn này:",
    fileByHand:
      "Trình duyệt trong ứng dụng này có thể không lưu được tệp. Hãy chép đoạn này. Để mở, dán nó vào màn hình chính của game ở bất kỳ trình duyệt nào.",
    packByHand:
      "Trình duyệt trong ứng dụng này có thể không lưu được tệp. Để mang gói sang trình duyệt khác, hãy xuất hồ sơ trong Cài đặt: hồ sơ chứa các gói của bạn và chép được dưới dạng văn bản.",
    copy: "Chép",
    copied: "Đã chép.",
    notCopied: "Chưa chép được. Hãy chọn đoạn văn bản rồi chép từ menu.",
    share: "Chia sẻ…",
    tryToSave: "Thử lưu",
    close: "Đóng",
    paste: "Dán vào đây:",
    canvas: "Nối thú. Phím mũi tên để di chuyển, Enter để chọn, Escape để tạm dừng.",
    leave: "Để rời khỏi game, nhấn Escape rồi nhấn Tab.",
  },
  id: {
    loading: "Memuat…",
    starting: "Memulai…",
    rule: "Sambung ubin kembar: maks. 2 belokan.",
    retry: "Muat ulang",
    noWebgl:
      "Game ini butuh WebGL2, yang tidak tersedia di browser ini. Aktifkan akselerasi hardware, atau coba browser lain.",
    noWasm:
      "Game ini butuh WebAssembly, yang tidak bisa dijalankan browser ini. Perbarui, atau coba browser lain.",
    download: "Game gagal diunduh. Periksa koneksimu, lalu muat ulang.",
    contextLost: "Browser menghentikan grafis game. Muat ulang untuk melanjutkan.",
    crashed: "Maaf, game berhenti karena ada kesalahan. Muat ulang untuk melanjutkan.",
    copyByHand: "Browser ini tidak mengizinkan game menyalin. Salin sendiri teks ini:",
    fileByHand:
      "Browser di aplikasi ini mungkin tidak bisa menyimpan file. Salin teks ini saja. Untuk membukanya, tempel di layar judul game, di browser mana pun.",
    packByHand:
      "Browser di aplikasi ini mungkin tidak bisa menyimpan file. Untuk membawa paket ke browser lain, ekspor profilmu dari Setelan: paketmu ada di dalamnya, dan bisa disalin sebagai teks.",
    copy: "Salin",
    copied: "Tersalin.",
    notCopied: "Belum tersalin. Pilih teksnya, lalu salin lewat menu.",
    share: "Bagikan…",
    tryToSave: "Coba simpan",
    close: "Tutup",
    paste: "Tempel di sini:",
    canvas: "Onet. Tombol panah untuk bergerak, Enter untuk memilih, Escape untuk jeda.",
    leave: "Untuk keluar dari game, tekan Escape lalu Tab.",
  },
  es: {
    loading: "Cargando…",
    starting: "Iniciando…",
    rule: "Une fichas iguales: máximo dos giros.",
    retry: "Recargar",
    noWebgl:
      "Este juego necesita WebGL2, que este navegador no ofrece. Activa la aceleración por hardware o prueba con otro navegador.",
    noWasm:
      "Este juego necesita WebAssembly, que este navegador no pudo ejecutar. Actualízalo o prueba con otro navegador.",
    download: "No se pudo descargar el juego. Revisa tu conexión y recarga.",
    contextLost: "El navegador interrumpió los gráficos del juego. Recarga para continuar.",
    crashed: "Lo sentimos, el juego se detuvo por un error. Recarga para continuar.",
    copyByHand: "Este navegador no deja copiar al juego. Copia tú este texto:",
    fileByHand:
      "Puede que el navegador de esta app no guarde archivos. Copia este texto en su lugar. Para abrirlo, pégalo en la pantalla de inicio del juego, en cualquier navegador.",
    packByHand:
      "Puede que el navegador de esta app no guarde archivos. Para llevar el pack a otro navegador, exporta tu perfil desde Ajustes: contiene tus packs y se puede copiar como texto.",
    copy: "Copiar",
    copied: "Copiado.",
    notCopied: "No se copió. Selecciona el texto y cópialo desde el menú.",
    share: "Compartir…",
    tryToSave: "Intentar guardar",
    close: "Cerrar",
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

// Cuts the fonts down to what the game can show. A browser lends the game none of the system's.

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { filesIn, root } from "./files.js";
import { subset } from "./subset.js";

/** Fetched, and stored for offline play, only once a player needs them. */
export const ON_DEMAND = ["chinese.otf", "japanese.otf", "korean.otf", "emoji.ttf"].map(
  (name) => `assets/fonts/${name}`,
);

const notoEmoji = join(root, "web/node_modules/@expo-google-fonts/noto-emoji");

/** @param {string} region */
const notoSans = (region) => join(root, `web/node_modules/@expo-google-fonts/noto-sans-${region}`);

/** @param {string} region */
const medium = (region) =>
  join(notoSans(region), `500Medium/NotoSans${region.toUpperCase()}_500Medium.ttf`);

/** @type {(first: number, last: number) => number[]} */
const range = (first, last) =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** @type {(first: number, last: number) => string} */
const characters = (first, last) => String.fromCodePoint(...range(first, last));

/**
 * The characters of a two-byte encoding between two first bytes.
 * @type {(encoding: string, first: number, last: number, seconds: number[]) => string}
 */
const encoded = (encoding, first, last, seconds) =>
  new TextDecoder(encoding).decode(
    Uint8Array.from(
      range(first, last).flatMap((lead) => seconds.flatMap((second) => [lead, second])),
    ),
  );

/** For the names that players give their levels: GB 2312 and Big5 both put the common ones first. */
const commonChinese = () =>
  encoded("gbk", 0xb0, 0xd7, range(0xa1, 0xfe)) +
  encoded("big5", 0xa4, 0xc5, [...range(0x40, 0x7e), ...range(0xa1, 0xfe)]) +
  encoded("big5", 0xc6, 0xc6, range(0x40, 0x7e)) +
  characters(0x3000, 0x301f) +
  characters(0xff01, 0xff5e);

/** Kana, and the first level of JIS X 0208, since a Japanese name is seldom of kana alone. */
const commonJapanese = () =>
  characters(0x3041, 0x30ff) +
  characters(0xff61, 0xff9f) +
  encoded("euc-jp", 0xb0, 0xcf, range(0xa1, 0xfe));

/** Every syllable, since a nickname is often made of rare ones. */
const KOREAN = characters(0x3131, 0x318e) + characters(0xac00, 0xd7a3);

const ALPHABETS = [
  characters(0x20, 0x17f), // Latin
  characters(0x218, 0x21b), // Romanian
  characters(0x1cd, 0x1dc), // Pinyin
  "ƠơƯư" + characters(0x1ea0, 0x1ef9), // Vietnamese
  characters(0x300, 0x30c) + "\u031b\u0323\u0327\u0328", // Accents typed apart from their letters
  characters(0x384, 0x3ce), // Greek
  characters(0x400, 0x45f) + characters(0x490, 0x4ff) + "ʼ№", // Cyrillic
  characters(0x2010, 0x203a) + "€−", // Punctuation
].join("");

/** @param {string} crate */
function folderOf(crate) {
  const metadata = execFileSync("cargo", ["metadata", "--locked", "--format-version=1"], {
    cwd: root,
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  /** @type {{ name: string, manifest_path: string }[]} */
  const packages = JSON.parse(metadata).packages;
  const found = packages.find(({ name }) => name === crate);
  if (!found) throw new Error(`the ${crate} crate, which holds a font, is not a dependency`);
  return dirname(found.manifest_path);
}

/** @param {string} folder */
const textIn = (folder) =>
  filesIn(folder)
    .filter((path) => /\.(ftl|ron|chapter)$/.test(path))
    .map((path) => readFileSync(join(folder, path), "utf8"))
    .join("");

/** @param {string} folder */
export async function writeFonts(folder) {
  const shipped = textIn(join(root, "assets/locales")) + textIn(join(root, "levels"));
  const latin = shipped + ALPHABETS;
  /** @param {string} tag */
  const messages = (tag) => readFileSync(join(root, `assets/locales/${tag}.ftl`), "utf8");
  const japanese = messages("ja") + commonJapanese() + characters(0x3000, 0x301f);
  const chinese = messages("zh-Hans") + messages("zh-Hant") + commonChinese() + commonJapanese();
  const latinFonts = join(folderOf("notosans"), "fonts");
  const display = folderOf("typst-assets");
  mkdirSync(folder, { recursive: true });
  for (const [name, source, text] of [
    ["regular.ttf", join(latinFonts, "NotoSans-Regular.ttf"), latin],
    ["bold.ttf", join(latinFonts, "NotoSans-Bold.ttf"), latin],
    ["display.otf", join(display, "files/fonts/LibertinusSerif-Bold.otf"), latin],
    ["chinese.otf", medium("sc"), chinese + textIn(join(root, "levels"))],
    ["japanese.otf", medium("jp"), japanese],
    ["korean.otf", medium("kr"), messages("ko") + KOREAN],
  ]) {
    writeFileSync(join(folder, name), await subset(source, text));
  }
  copyFileSync(join(notoEmoji, "500Medium/NotoEmoji_500Medium.ttf"), join(folder, "emoji.ttf"));
  copyFileSync(join(notoEmoji, "LICENSE_FONT"), join(folder, "licence-emoji.txt"));
  copyFileSync(join(latinFonts, "LICENSE_OFL.txt"), join(folder, "licence-latin.txt"));
  copyFileSync(join(display, "NOTICE"), join(folder, "licence-display.txt"));
  for (const [region, name] of Object.entries({ sc: "chinese", jp: "japanese", kr: "korean" }))
    copyFileSync(join(notoSans(region), "LICENSE_FONT"), join(folder, `licence-${name}.txt`));
}

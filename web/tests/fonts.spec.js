import * as harfbuzz from "harfbuzzjs";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { readAsset } from "../tools/pack.js";
import { expect, test } from "./fixtures.js";

const ALPHABETS = "Рыбка Ґанок Ψάρι Việt Đường Știucă Lǜ";

for (const [file, text] of [
  ["regular.ttf", ALPHABETS],
  ["bold.ttf", ALPHABETS],
  ["chinese.otf", "さかな ラーメン 駅 灯笼 燈籠"],
  ["japanese.otf", "さかな ラーメン 駅 四川省"],
  ["korean.otf", "사천성 똠뷁 ㅋㅋ"],
  ["emoji.ttf", "🌸🐼🥰❤"],
]) {
  test(`${file} draws ${text}, and a box for what it lacks`, () => {
    const bytes = new Uint8Array(readAsset(`assets/fonts/${file}`));
    const font = new harfbuzz.Font(new harfbuzz.Face(new harfbuzz.Blob(bytes)));
    const lacking = [...text].filter((letter) => !font.nominalGlyph(letter.codePointAt(0) ?? 0));
    expect(lacking).toEqual([]);
    expect(font.glyphToPath(0)).not.toBe("");
  });
}

test("a name in kana fetches the font that has them", async ({ game, page, site }) => {
  writeFileSync(join(site.folder, "levels/digits.ron"), '(name: "さかな", layout: ["AA"])');
  const font = page.waitForResponse(/chinese\.otf$/);
  await game.open("level=digits");
  expect((await font).ok()).toBe(true);
});

test("in Japanese only its own font is fetched, until a name in Hangul needs another", async ({
  game,
  site,
}) => {
  writeFileSync(join(site.folder, "levels/digits.ron"), '(name: "물고기", layout: ["AA"])');
  const fonts = () => game.requests.flatMap((url) => url.match(/\w+(ese|ean)\.otf$/)?.[0] ?? []);
  await game.visit("lang=ja");
  await game.logged(/menu title/);
  expect(new Set(fonts())).toEqual(new Set(["japanese.otf"]));
  await game.open("lang=ja&level=digits");
  await expect.poll(() => new Set(fonts())).toEqual(new Set(["japanese.otf", "korean.otf"]));
});

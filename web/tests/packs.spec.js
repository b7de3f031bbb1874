import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../tools/files.js";
import { expect, test } from "./fixtures.js";
import { storedFile } from "./storage.js";

const PACK = join(root, "tests/fixtures/packs/version-1.zip");

/** @type {(game: import("./game.js").Game, button: string, files: Parameters<import("@playwright/test").FileChooser["setFiles"]>[0]) => Promise<void>} */
async function pick(game, button, files) {
  const [chooser] = await Promise.all([game.page.waitForEvent("filechooser"), game.press(button)]);
  await chooser.setFiles(files);
}

test("a friend's pack is kept with its pictures, played, and passed on", async ({ game, page }) => {
  await game.visit("", "trace");
  await game.follow("free-play", "my-levels");
  await pick(game, "open-file", PACK);
  await game.logged(/menu pack/);

  await game.reload();
  await game.logged(/menu pack/);
  const [download] = await Promise.all([page.waitForEvent("download"), game.press("export-pack")]);
  const copy = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(copy);
  const checked = execFileSync(process.env.LEVEL_TOOL ?? "", ["check", copy], { encoding: "utf8" });
  expect(checked).toContain("2 levels checked, all good");

  await game.open("level=version-1");
  expect(await game.dealt()).toEqual(["ABBA"]);
  await game.logged(/pictures count=2/);
  // The page cannot know that the host has no preset of the pack's name.
  game.excuse(/404/);
});

test("picked photos become small upright tiles, and outlast a reload", async ({ game, page }) => {
  await game.visit("", "trace");
  await game.follow("settings", "tile-set");
  const buffer = readFileSync(join(root, "tests/fixtures/packs/turned.jpg"));
  await pick(game, "new-set", [
    { name: "turned.JPG", mimeType: "image/jpeg", buffer },
    { name: "damaged.png", mimeType: "image/png", buffer: Buffer.from("no picture") },
  ]);
  await game.logged(/damaged.png: the picture is damaged/);
  await game.logged(/pictures count=1/);
  await game.logged(/notice pictures-added/);
  const photo = await storedFile(page, "tiles/My pictures/turned.JPG");
  const stored = await page.evaluate(async (encoded) => {
    const image = Object.assign(new Image(), { src: `data:image/jpeg;base64,${encoded}` });
    await image.decode();
    const canvas = new OffscreenCanvas(1, 1).getContext("2d");
    canvas?.drawImage(image, -230, -20);
    const [red, , blue] = canvas?.getImageData(0, 0, 1, 1).data ?? [];
    const [topIsRed, size] = [red > blue, [image.width, image.height]];
    canvas?.drawImage(image, -20, -230);
    const [lowRed, , lowBlue] = canvas?.getImageData(0, 0, 1, 1).data ?? [];
    return { size, topIsRed, bottomIsBlue: lowBlue > lowRed };
  }, photo.toString("base64"));
  expect(stored).toEqual({ size: [256, 384], topIsRed: true, bottomIsBlue: true });

  await game.open("level=small");
  await game.logged(/pictures count=1/);
});

test("a host lists packs, as archives and as folders", async ({ game, site }) => {
  const levels = join(site.folder, "levels");
  cpSync(PACK, join(levels, "gift.zip"));
  mkdirSync(join(levels, "extra"));
  writeFileSync(join(levels, "extra/one.ron"), '(layout: ["CDDC"])');
  appendFileSync(join(levels, "index.txt"), "gift.zip\nextra/one\n");
  for (const [name, board] of [
    ["gift", "ABBA"],
    ["extra", "CDDC"],
    ["one", "CDDC"],
  ]) {
    await game.open(`level=${name}`);
    expect(await game.dealt()).toEqual([board]);
  }
  await game.visit("", "trace");
  await game.follow("free-play", "my-levels", "pack gift.zip");
  await game.logged(/menu pack/);
});

test("a WebP stays clear, a 64 MP photo is taken, a licence is not", async ({ game, page }) => {
  await game.visit("", "trace");
  await game.follow("settings", "tile-set");
  /** @type {(name: string, type: string, width: number, height: number) => Promise<{name: string, mimeType: string, buffer: Buffer}>} */
  const leftHalfRed = async (name, type, width, height) => {
    const address = await page.evaluate(
      ({ type, width, height }) => {
        const canvas = Object.assign(document.createElement("canvas"), { width, height });
        const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
        pen.fillStyle = "red";
        pen.fillRect(0, 0, width / 2, height);
        return canvas.toDataURL(type);
      },
      { type, width, height },
    );
    return { name, mimeType: type, buffer: Buffer.from(address.split(",")[1], "base64") };
  };
  await pick(game, "new-set", [
    { name: "LICENSE.md", mimeType: "text/markdown", buffer: Buffer.from("Free to use.") },
    await leftHalfRed("a.png", "image/png", 600, 800),
    await leftHalfRed("b.webp", "image/webp", 600, 800),
    await leftHalfRed("c.jpg", "image/jpeg", 9248, 6936),
  ]);
  await game.logged(/neither PNG nor JPEG: LICENSE.md/);
  // If its clear half had turned black, the WebP would not look like the PNG.
  await game.logged(/a.png and b.webp.png look nearly alike/);
  await game.logged(/pictures count=3/);
});

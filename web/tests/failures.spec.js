import { rmSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { filesIn } from "../tools/files.js";
import { expect, test } from "./fixtures.js";

/** @param {string} folder */
const wasmIn = (folder) =>
  join(folder, filesIn(folder).find((path) => path.endsWith(".wasm")) ?? "");

test("the logo and real progress show during the download", async ({ game, page, context }) => {
  const devtools = await context.newCDPSession(page);
  await devtools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 0,
    downloadThroughput: 1e6,
    uploadThroughput: -1,
  });
  await game.visit();
  await expect(page.getByRole("img")).toBeVisible();
  await expect(page.getByRole("status")).toHaveText(/Loading… [1-9]\d%/);
});

test("without WebGL2 it says so, in the player's language", async ({ game, page }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  for (const [language, words] of [
    ["en", "needs WebGL2"],
    ["zh-CN", "本游戏需要 WebGL2"],
    ["zh-HK", "本遊戲需要 WebGL2"],
  ]) {
    await game.visit(`lang=${language}`);
    await expect(page.getByRole("alert")).toContainText(words);
  }
  expect(game.requests.join()).not.toContain(".wasm");
});

/** @type {Record<string, (folder: string) => void>} */
const DAMAGE = {
  "the wasm is missing": (folder) => rmSync(wasmIn(folder)),
  "the wasm is cut short": (folder) => truncateSync(wasmIn(folder), 1e6),
  "a script is missing": (folder) => rmSync(join(folder, "main.js")),
  "a tile set is missing": (folder) => rmSync(join(folder, "assets/tiles/digits.png")),
  "a picture is missing": (folder) => rmSync(join(folder, "assets/art/tile.png")),
};

for (const [name, damage] of Object.entries(DAMAGE)) {
  test(`it says that the download failed when ${name}`, async ({ game, page, site }) => {
    damage(site.folder);
    await game.visit("level=digits");
    await expect(page.locator("#message")).toContainText("could not be downloaded");
    await page.close();
    game.excuse(/404|\.png/);
  });
}

test("a lost graphics context gives a message, and a way back", async ({ game, page }) => {
  await game.open("level=digits");
  await page
    .locator("canvas")
    .evaluate((/** @type {HTMLCanvasElement} */ canvas) =>
      canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext(),
    );
  await expect(page.getByRole("alert")).toContainText("took the graphics away");
  await page.getByRole("button", { name: "Reload" }).click();
  await expect(page.getByRole("alert")).toBeHidden();
  await expect(page.locator("#cover")).toBeHidden();
});

test("a panic gives a message", async ({ game, page }) => {
  // The engine panics when the canvas that it was told to use is not there.
  await page.addInitScript(() => (document.querySelector = () => null));
  await game.visit();
  await expect(page.locator("#message")).toContainText("stopped because of an error");
  await expect(page.locator("#detail")).toContainText("panicked");
  await page.close();
  game.excuse(/panicked|unreachable/);
});

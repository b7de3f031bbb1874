import { rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { filesIn } from "../tools/files.js";
import { expect, test } from "./fixtures.js";
import { desktopDeal } from "./game.js";

/** @type {(folder: string, name: string) => string} */
const packed = (folder, name) =>
  join(folder, filesIn(folder).find((path) => path.endsWith(`${name}.xz`)) ?? "");

test("the logo, the rule and real progress show during the download", async ({
  game,
  page,
  context,
}) => {
  const devtools = await context.newCDPSession(page);
  await devtools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 0,
    downloadThroughput: 1e6,
    uploadThroughput: -1,
  });
  await game.visit();
  await expect(page.getByRole("img")).toBeVisible();
  await expect(page.getByRole("figure")).toHaveText(/two turns at most/);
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
  "the wasm is missing": (folder) => rmSync(packed(folder, "wasm")),
  "the wasm is cut short": (folder) => truncateSync(packed(folder, "wasm"), 1e6),
  "the bundle is a host's front page": (folder) =>
    writeFileSync(packed(folder, "bundle"), "<!doctype html>"),
  "a script is missing": (folder) => rmSync(join(folder, "main.js")),
  "a tile set is missing": (folder) => rmSync(join(folder, "assets/tiles/digits.png")),
  "the bundle is missing": (folder) => rmSync(packed(folder, "bundle")),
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

/** @param {import("@playwright/test").Page} page */
const loseContext = (page) =>
  page
    .locator("canvas")
    .evaluate((/** @type {HTMLCanvasElement} */ canvas) =>
      canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext(),
    );

test("a graphics context that was lost out of sight comes back with the round", async ({
  game,
  page,
}) => {
  /** @param {boolean} isHidden */
  const setHidden = (isHidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, isHidden);
  const { board, solution } = desktopDeal("digits", 7);
  await game.open("level=digits&seed=7");
  await game.match({ board, solution: solution.slice(0, 2) });
  await setHidden(true);
  await game.logged(/menu pause/);
  await loseContext(page);
  await expect(page.locator("#cover")).toBeVisible();
  game.lines = [];
  await setHidden(false);
  await game.logged(/menu pause/);
  await expect(page.locator("#cover")).toBeHidden();
  await page.keyboard.press("Escape");
  await game.clear({ board, solution: solution.slice(2) });
});

test("a graphics context that is lost at once gives a message, and a way back", async ({
  game,
  page,
}) => {
  await game.open("level=digits");
  await loseContext(page);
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

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./fixtures.js";

const NOT_TITLE = /menu (?!title)([\w-]+)/;

test("a round outlasts a reload, Back and its own link", async ({ game, page, site }) => {
  // Only the link names this preset.
  writeFileSync(join(site.folder, "levels/unlisted.ron"), '(layout: ["AABBCC"])');
  const link = "level=unlisted&seed=7&lang=en";
  await game.open(link);
  await game.match({ board: ["AABBCC"], solution: [[0, 0, 0, 1]] });
  await expect(page).toHaveURL(`${site.url}?log=debug&lang=en`);
  const entries = await page.evaluate(() => history.length);

  game.requests = [];
  await game.reload();
  expect(await game.dealt()).toEqual(["..BBCC"]);
  expect(game.requests).toContain(`${site.url}levels/unlisted.ron`);
  await game.logged(/menu pause/);
  for (const times of [1, 2]) {
    await game.back();
    await game.logged(/resumed ms=/, times);
    await game.back();
    await game.logged(/menu pause/, times + 1);
  }
  expect(await page.evaluate(() => history.length)).toBe(entries);

  await game.open(link);
  expect(await game.dealt()).toEqual(["..BBCC"]);
  await game.match({ board: ["..BBCC"], solution: [[0, 2, 0, 3]] });
  expect(game.lines.join()).not.toContain("menu pause");
});

test("a menu outlasts a reload, and Back leaves only from the title", async ({
  game,
  page,
  site,
}) => {
  await page.goto(site.blankUrl);
  await game.visit();
  await game.logged(/menu title/);
  await expect(page.locator("#cover")).toBeHidden();
  await page.keyboard.press("F1");
  const help = await game.logged(NOT_TITLE);
  await game.standsOnSpareEntry(true);

  await game.reload();
  expect(await game.logged(NOT_TITLE)).toEqual(help);
  await expect(page.locator("#cover")).toBeHidden();
  game.lines = [];
  await game.back();
  await game.logged(/menu title/);

  await page.keyboard.press("F1");
  await game.logged(NOT_TITLE);
  await game.standsOnSpareEntry(true);
  await page.keyboard.press("Escape");
  await game.standsOnSpareEntry(false);
  await page.goBack();
  await expect(page).toHaveURL(site.blankUrl);
});

test("a framed game outlasts a reload of the page around it", async ({ game, page, site }) => {
  writeFileSync(
    join(site.folder, "portal.html"),
    `<!doctype html><link rel="icon" href="icon-512.png">
     <iframe src="./?log=debug" width="700" height="500"></iframe>`,
  );
  await page.goto(`${site.url}portal.html`);
  await game.logged(/menu title/);
  await expect(page.frameLocator("iframe").locator("#cover")).toBeHidden();
  await page.frameLocator("iframe").locator("canvas").press("F1");
  const help = await game.logged(NOT_TITLE);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await game.reload();
  expect(await game.logged(NOT_TITLE)).toEqual(help);
});

import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";

test("a dropped level file is played", async ({ game, page }) => {
  await game.visit();
  await game.logged(/menu title/);
  await page.locator("canvas").evaluate((canvas) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['(layout: ["ABBA"])'], "dropped.ron"));
    canvas.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  expect(await game.dealt()).toEqual(["ABBA"]);
});

test("a copied link gives the same board, opened or pasted", async ({
  game,
  page,
  context,
  site,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open("level=digits&seed=7");
  const board = await game.dealt();
  await page.keyboard.press("Control+c");
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(clipboard).toContain(`${site.url}?play=`);

  await game.visit(new URL(await clipboard()).search.slice(1));
  expect(await game.dealt()).toEqual(board);

  await game.visit();
  await expect(page.locator("#cover")).toBeHidden();
  await page.keyboard.press("Control+v");
  expect(await game.dealt()).toEqual(board);
});

/**
 * Moves the focus on by so many controls, and presses the one that it has reached.
 * @param {import("@playwright/test").Page} page
 * @param {number} controls
 */
async function press(page, controls) {
  for (let step = 0; step < controls; step++) await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
}

/** @param {import("./game.js").Game} game */
async function openMyLevels(game) {
  await game.visit();
  await expect(game.page.locator("#cover")).toBeHidden();
  await press(game.page, 6);
  await game.logged(/menu my-levels/);
}

test("a level file is picked and played", async ({ game, page }) => {
  await openMyLevels(game);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, 2)]);
  const buffer = Buffer.from('(layout: ["CDDC"])');
  await chooser.setFiles({ name: "picked.ron", mimeType: "text/plain", buffer });
  expect(await game.dealt()).toEqual(["CDDC"]);
});

test("the editor asks for a name, and saves a download of that name", async ({ game, page }) => {
  await openMyLevels(game);
  await press(page, 0);
  await game.logged(/menu editor/);
  const answered = page.waitForEvent("dialog").then((prompt) => prompt.accept("Gold fish"));
  await Promise.all([answered, press(page, 7)]);
  const saving = page.keyboard.press("Control+s");
  const [download] = await Promise.all([page.waitForEvent("download"), saving]);
  expect(download.suggestedFilename()).toBe("gold-fish.ron");
  expect(readFileSync(await download.path(), "utf8")).toContain('name: "Gold fish"');
});

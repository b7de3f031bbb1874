import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";

test("a dropped level is played, and a huge file is cut just past the limit", async ({
  game,
  page,
}) => {
  /** @type {(name: string, text: string, times: number) => Promise<void>} */
  const drop = (name, text, times) =>
    page.locator("canvas").evaluate(
      (canvas, file) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([file.text.repeat(file.times)], file.name));
        canvas.dispatchEvent(
          new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
        );
      },
      { name, text, times },
    );
  await game.visit();
  await game.logged(/menu title/);
  await drop("dropped.ron", '(layout: ["ABBA"])', 1);
  expect(await game.dealt()).toEqual(["ABBA"]);

  await game.logEvents();
  await drop("huge", "x", 40e6);
  expect(await game.logged(/event file name=huge bytes=(\d+)/)).toEqual([`${32 * 2 ** 20 + 1}`]);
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
  expect(await chooser.element().evaluate((input) => input.isConnected)).toBe(true);
  const buffer = Buffer.from('(layout: ["CDDC"])');
  await chooser.setFiles({ name: "picked.ron", mimeType: "text/plain", buffer });
  expect(await game.dealt()).toEqual(["CDDC"]);
});

test("the editor asks for a name, keeps it over a reload, and saves under it", async ({
  game,
  page,
}) => {
  await openMyLevels(game);
  await press(page, 0);
  await game.logged(/menu editor/);
  const answered = page.waitForEvent("dialog").then((prompt) => prompt.accept("Gold fish"));
  await Promise.all([answered, press(page, 12)]);
  await expect
    .poll(() => page.evaluate(() => JSON.stringify([{ ...localStorage }, history.state])))
    .toContain("Gold fish");
  await game.reload();
  await game.logged(/menu editor/);
  await expect(page.locator("#cover")).toBeHidden();
  const saving = page.keyboard.press("Control+s");
  const [download] = await Promise.all([page.waitForEvent("download"), saving]);
  expect(download.suggestedFilename()).toBe("gold-fish.ron");
  expect(readFileSync(await download.path(), "utf8")).toContain('name: "Gold fish"');
});

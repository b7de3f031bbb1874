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

/** @param {import("./game.js").Game} game */
async function openMyLevels(game) {
  await game.visit("", "trace");
  await game.press("my-levels");
  await game.logged(/menu my-levels/);
}

test("a level file is picked and played", async ({ game, page }) => {
  await openMyLevels(game);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), game.press("open-file")]);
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
  await game.press("new-level");
  await game.logged(/menu editor/);
  const answered = page.waitForEvent("dialog").then((prompt) => prompt.accept("Gold fish"));
  await Promise.all([answered, game.press("name")]);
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

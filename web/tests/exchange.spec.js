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

import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";

test("a dropped level is played, and a huge file is cut just past the limit", async ({ game }) => {
  await game.visit();
  await game.logged(/menu title/);
  await game.drop("dropped.ron", '(layout: ["ABBA"])');
  expect(await game.dealt()).toEqual(["ABBA"]);

  await game.logEvents();
  await game.drop("huge", "x", 40e6);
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
  await game.logged(/notice code-copied/);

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
  await game.follow("free-play", "my-levels");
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
    .poll(() => page.evaluate(() => JSON.stringify(history.state)))
    .toContain("Gold fish");
  await game.reload();
  await game.logged(/menu editor/);
  await expect(page.locator("#cover")).toBeHidden();
  const saving = page.keyboard.press("Control+s");
  const [download] = await Promise.all([page.waitForEvent("download"), saving]);
  expect(download.suggestedFilename()).toBe("gold-fish.ron");
  expect(readFileSync(await download.path(), "utf8")).toContain('name: "Gold fish"');
});

test("a link that the clipboard refuses is shown, and not called copied", async ({
  game,
  page,
  site,
}) => {
  await page.addInitScript(() => (navigator.clipboard.writeText = () => Promise.reject()));
  await game.visit("level=digits&seed=7", "trace");
  await game.board();
  await page.keyboard.press("Control+c");
  const field = page.locator("#by-hand textarea");
  await expect(field).toBeFocused();
  expect(await field.inputValue()).toContain(`${site.url}?play=`);
  await page.locator("#by-hand").getByText("Close").click();
  await expect(page.locator("canvas")).toBeFocused();
  await game.nextFrames(1);
  expect(game.lines.join()).not.toContain("code-copied");
});

/** @param {import("./game.js").Game} game */
async function exportProfile(game) {
  await game.visit();
  await game.activate("Settings");
  await game.activate("More settings");
  await game.activate("Export profile");
}

test("a download is asked for, and not called saved", async ({ game, page }) => {
  await Promise.all([page.waitForEvent("download"), exportProfile(game)]);
  await game.logged(/notice download-asked/);
  expect(game.lines.join()).not.toContain("profile-exported");
});

test.describe("in an app's browser", () => {
  test.use({ userAgent: "Mozilla/5.0 (Linux; Android 14; wv) Chrome/130.0 MicroMessenger/8.0" });

  test("a profile goes out and comes in as text", async ({ game, page, context }) => {
    await context.grantPermissions(["clipboard-read"]);
    await exportProfile(game);
    const dialog = page.locator("#by-hand");
    await expect(dialog).toContainText("may not save files");
    await dialog.getByText("Copy", { exact: true }).click();
    await expect(dialog).toContainText("Copied.");
    await dialog.getByText("Close").click();
    await page.keyboard.press("Control+v");
    await game.logged(/notice profile-imported/);
    expect(game.lines.join()).not.toMatch(/profile-exported|download-asked/);
  });
});

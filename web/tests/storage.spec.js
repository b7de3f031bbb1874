import { devices } from "@playwright/test";
import { expect, test } from "./fixtures.js";
import { desktopDeal } from "./game.js";

test("the game hears of another tab's writes, and of no other program's", async ({
  game,
  context,
  site,
}) => {
  await game.open("level=digits&seed=7");
  await game.logEvents();
  const other = await context.newPage();
  await other.goto(site.blankUrl);
  await other.evaluate(() => {
    localStorage.setItem("another-program/notes.txt", "1");
    localStorage.setItem("lianliankan/notes.txt", "1");
  });
  await other.close();
  await game.logged(/event stored name=notes\.txt/);
  expect(game.lines.filter((line) => line.includes("event stored"))).toHaveLength(1);
});

test.describe("in Safari", () => {
  test.use({ userAgent: devices["Desktop Safari"].userAgent });

  test("it says once that progress may not last", async ({ game, page }) => {
    await page.addInitScript(() => (navigator.storage.persist = async () => false));
    await game.open("level=digits&seed=7");
    await game.clear(desktopDeal("digits", 7));
    await game.logged(/notice storage-fleeting/);

    await game.reload();
    await game.logged(/menu /);
    await game.logEvents();
    await page.evaluate(async () => {
      await Reflect.get(globalThis, "lianliankan").keepStorage();
      // Events are taken in order, so a second warning would come before this one.
      dispatchEvent(new StorageEvent("storage", { key: "lianliankan/notes.txt" }));
    });
    await game.logged(/event stored/);
    expect(game.lines.join()).not.toContain("fleeting");
  });
});

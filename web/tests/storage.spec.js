import { devices } from "@playwright/test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { filesIn, root } from "../tools/files.js";
import { expect, test } from "./fixtures.js";
import { Game, desktopDeal } from "./game.js";
import { holdDatabase, limitStorage, storedFile } from "./storage.js";

const PUZZLE = '(layout: ["AABB"])';

/** @param {import("@playwright/test").Page} page */
async function storedWins(page) {
  const text = String(await storedFile(page, "profile.json"));
  return text && JSON.parse(text).data.records.statistics.won;
}

test("two tabs that win at the same instant both count", async ({ game, context, site }) => {
  const [other, idle] = [new Game(await context.newPage(), site.url), await context.newPage()];
  await idle.goto(site.blankUrl);
  for (const tab of [game, other]) {
    await tab.visit();
    await tab.logged(/menu title/);
  }
  const release = await holdDatabase(idle);
  for (const tab of [game, other]) {
    await tab.drop("mine.ron", '(layout: ["AA"])');
    await tab.clear({ board: ["AA"], solution: [[0, 0, 0, 1]] });
  }
  await release();
  await expect.poll(() => storedWins(idle)).toBe(2);
  expect([...game.lines, ...other.lines].join()).not.toContain("cannot save");
});

test("a reload keeps a move that the database has not got yet", async ({ game, context, site }) => {
  const idle = await context.newPage();
  await idle.goto(site.blankUrl);
  await game.visit();
  await game.logged(/menu title/);
  await game.drop("mine.ron", PUZZLE);
  await game.board();
  const release = await holdDatabase(idle);
  await game.match({ board: ["AABB"], solution: [[0, 0, 0, 1]] });
  await game.reload();
  await release();
  expect(await game.dealt()).toEqual(["..BB"]);
});

test("version 0.1's progress is carried over, and so is what its tab wins later", async ({
  game,
  context,
  site,
}) => {
  const fixture = join(root, "tests/fixtures/profile-v2");
  const old = await context.newPage();
  await old.goto(site.blankUrl);
  /** @type {(name: string, text: string) => Promise<void>} */
  const store = (name, text) =>
    old.evaluate(([name, text]) => localStorage.setItem(`lianliankan/${name}`, text), [name, text]);
  for (const name of filesIn(fixture)) await store(name, readFileSync(join(fixture, name), "utf8"));
  const profile = JSON.parse(readFileSync(join(fixture, "profile.json"), "utf8"));
  const { statistics } = profile.data.records;

  await game.open("level=digits&seed=7&lang=en");
  await game.clear(desktopDeal("digits", 7));
  await expect.poll(() => storedWins(old)).toBe(statistics.won + 1);
  statistics.won++;
  await store("profile.json", JSON.stringify(profile));
  await expect.poll(() => storedWins(old)).toBe(statistics.won + 1);
});

test("five years of dailies, 50 packs and 500 photos fit", async ({ game, page }) => {
  const fixture = join(root, "tests/fixtures/profile-v2/profile.json");
  const profile = JSON.parse(readFileSync(fixture, "utf8"));
  const { settings, records } = profile.data;
  Object.assign(settings, { language: "en", fullscreen: false });
  const { won } = records.dailies["2027-03-01"];
  for (let id = 0; id < 5 * 365; id++) {
    const date = new Date(Date.UTC(2021, 0, 1 + id)).toISOString().slice(0, 10);
    records.dailies[date] = { won: { ...won, id, date } };
  }
  const photo = [...readFileSync(join(root, "tests/fixtures/packs/turned.jpg"))];
  /** @param {string} stored */
  const timeStart = async (stored) => {
    const began = performance.now();
    await game.open("level=digits&seed=7");
    console.log(`start with ${stored}: ${Math.round(performance.now() - began)} ms`);
  };
  await timeStart("nothing");
  const failure = await page.evaluate(
    async ({ profile, photo }) => {
      const host = Reflect.get(globalThis, "lianliankan");
      const encoder = new TextEncoder();
      host.changeFiles(["profile.json"], [encoder.encode(profile)]);
      for (let number = 0; number < 500; number++) {
        // A picture's reader stops at its end, so noise after it gives it a real photo's size.
        const bytes = crypto.getRandomValues(new Uint8Array(photo.length + 30_000));
        bytes.set(photo);
        const pack = `levels/pack ${number % 50}`;
        host.changeFiles(
          [`${pack}/${number}.ron`, `${pack}/tiles/photos/${number}.jpg`],
          [encoder.encode(`(rows: 4, columns: 6, seed: ${number}, pictures: "photos")`), bytes],
        );
      }
      return new Promise((told) => host.whenStored(true, told));
    },
    { profile: JSON.stringify(profile), photo },
  );
  expect(failure).toBeUndefined();

  await timeStart("five years");
  await game.clear(desktopDeal("digits", 7));
  await expect.poll(() => storedWins(page)).toBe(records.statistics.won + 1);
  expect(String(await storedFile(page, "profile.json"))).toContain("2025-12-30");
  await game.open("level=pack 49");
  await game.logged(/pictures count=10/);
  // The page cannot know that the host has no preset of the pack's name.
  game.excuse(/404/);
});

test("with storage blocked it plays on, and says so", async ({ game, page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      });
    }
  });
  await game.open("level=digits&seed=7");
  await game.logged(/blocks its storage/);
  await game.clear(desktopDeal("digits", 7));
});

test("with storage full the editor claims nothing, and keeps its draft", async ({
  game,
  page,
  site,
}) => {
  await page.goto(site.blankUrl);
  await limitStorage(page, 1);
  await game.visit("", "trace");
  await game.follow("free-play", "my-levels", "new-level");
  await game.logged(/menu editor/);
  game.lines = [];
  await page.keyboard.press("Control+s");
  await game.logged(/no room left/);
  expect(game.lines.join()).not.toContain("level-saved");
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
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", "x");
      dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    });
    await game.logged(/event paste/);
    expect(game.lines.join()).not.toContain("fleeting");
  });
});

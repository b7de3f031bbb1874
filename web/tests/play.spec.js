import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { FIRST_BOARD_BUDGET, gzippedSize } from "../tools/sizes.js";
import { expect, test } from "./fixtures.js";
import { desktopDeal } from "./game.js";

test("a board is cleared by mouse, and its record survives a reload", async ({ game }) => {
  await game.open("level=digits&seed=7");
  const score = await game.clear(desktopDeal("digits", 7));
  await game.logged(/menu result/);
  expect(game.lines.join(), "an ordinary tab is not warned").not.toContain("storage-fleeting");
  await game.open("level=digits&seed=7");
  expect(await game.logged(/record best=(\d+)/)).toEqual([String(score)]);
});

// A frame of the quick build can take so long that a running clock would pause. A lesson has none.
test("a lesson is cleared by mouse @quick", async ({ game }) => {
  await game.open("level=1-straight");
  await game.clear(desktopDeal("1-straight", 0));
  await game.logged(/dealt seed=/, 2);
});

test("the title comes to rest @quick", async ({ game }) => {
  await game.visit("", "trace");
  await game.logged(/menu title/);
  await game.logged(/frame at rest/);
});

test("deals equal the desktop's", async ({ game, site }) => {
  const walled = join(site.folder, "levels/walled.ron");
  const layout = ["??????????", "??#????#??", "????..????", "??#????#??", "??????????"];
  writeFileSync(walled, `(gravity: Inward, around_edge: false, layout: ${JSON.stringify(layout)})`);
  for (const [stem, level, seed] of [
    ["classic", "classic", "7"],
    ["walled", walled, "18446744073709551615"],
  ]) {
    await game.visit(`level=${stem}&seed=${seed}`);
    expect(await game.dealt()).toEqual(desktopDeal(level, seed).board);
  }
});

test("the first board comes within its budget, without music or the Chinese font", async ({
  game,
  page,
  site,
}) => {
  /** @type {(words: string) => Promise<string[]>} */
  const requestsBefore = (words) =>
    new Promise((resolve) =>
      page.on("console", (line) => line.text().includes(words) && resolve([...game.requests])),
    );
  // On a slow device the deal outlasts the frame that asks for it.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const [beforeDeal, beforeInput] = ["dealt seed=", "board x="].map(requestsBefore);
  await game.open("level=classic&seed=7");
  const files = [...new Set(await beforeInput)].map((url) =>
    join(site.folder, url.slice(site.url.length).replace(/^\?.*/, "index.html")),
  );
  const bytes = files
    .filter((file) => statSync(file).isFile())
    .reduce((sum, file) => sum + gzippedSize(file), 0);
  expect(bytes).toBeLessThanOrEqual(FIRST_BOARD_BUDGET);
  expect(files.length).toBeLessThanOrEqual(30);
  expect((await beforeDeal).join()).not.toContain("sounds/");
  await game.keptForOffline();
  expect(game.requests.join()).not.toContain("chinese.otf");
});

test("a hidden tab pauses the game and costs no time", async ({ game, page, site }) => {
  const level = join(site.folder, "levels/brief.ron");
  writeFileSync(level, "(rows: 2, columns: 2, seconds: 60)");
  await game.open("level=brief&seed=1");
  // A headless tab is never hidden, so do as a browser would: say so, hold frames, let time pass.
  await page.evaluate(async () => {
    /** @param {boolean} hidden */
    const setHidden = (hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      Object.defineProperty(document, "visibilityState", {
        value: hidden ? "hidden" : "visible",
        configurable: true,
      });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    };
    setHidden(true);
    const now = performance.now.bind(performance);
    performance.now = () => now() + 600_000;
    setHidden(false);
  });
  const [pausedAt] = await game.logged(/paused ms=(\d+)/);
  expect(Number(pausedAt)).toBeLessThan(60_000);
  await page.keyboard.press("Escape");
  expect(await game.logged(/resumed ms=(\d+)/)).toEqual([pausedAt]);
  await game.clear(desktopDeal(level, 1));
});

test("sound starts with the first gesture", async ({ game, page, context }) => {
  // Anything that Playwright evaluates counts as a gesture, so the states are read from outside.
  const devtools = await context.newCDPSession(page);
  let state = "";
  devtools.on("WebAudio.contextCreated", (event) => (state = event.context.contextState));
  devtools.on("WebAudio.contextChanged", (event) => (state = event.context.contextState));
  await devtools.send("WebAudio.enable");
  const expression = "lianliankan.canPlaySound()";
  const canPlaySound = async () =>
    (await devtools.send("Runtime.evaluate", { expression })).result.value;
  await game.visit("level=digits&seed=7");
  await game.board();
  await expect.poll(() => state).toBe("suspended");
  expect(await canPlaySound()).toBe(false);
  await page.mouse.click(400, 300);
  await expect.poll(() => state).toBe("running");
  await expect.poll(canPlaySound).toBe(true);
});

test("the browser keeps its own keys", async ({ game, page }) => {
  await game.open("level=digits&seed=7");
  const taken = await page.evaluate(() => {
    const presses = [
      { key: "F5" },
      { key: "F12" },
      { key: "l", ctrlKey: true },
      { key: "r", ctrlKey: true },
      { key: "ArrowLeft", altKey: true },
      { key: "к", code: "KeyR", ctrlKey: true },
      { key: "o", code: "KeyS", ctrlKey: true },
      { key: "ы", code: "KeyS", ctrlKey: true },
      { key: "F1" },
      { key: "ArrowDown" },
      { key: "Tab" },
      { key: "z", ctrlKey: true },
    ];
    return presses
      .filter(
        (press) =>
          !document.activeElement?.dispatchEvent(
            new KeyboardEvent("keydown", { ...press, bubbles: true, cancelable: true }),
          ),
      )
      .map(({ key }) => key);
  });
  expect(taken).toEqual(["ы", "F1", "ArrowDown", "Tab", "z"]);
});

test("it plays in a sandboxed frame, as a guest of the page around it", async ({
  game,
  page,
  context,
  site,
}) => {
  writeFileSync(
    join(site.folder, "portal.html"),
    `<!doctype html><link rel="icon" href="icon-512.png">
     <iframe src="./?log=debug&level=digits&seed=7" sandbox="allow-scripts allow-same-origin"
       style="position: fixed; left: 40px; top: 60px; width: 700px; height: 500px; border: 0"></iframe>
     <button>After the game</button>`,
  );
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(
    () => navigator.storage && (navigator.storage.persist = async () => false),
  );
  await page.goto(site.blankUrl);
  const entries = await page.evaluate(() => history.length);
  await page.goto(`${site.url}portal.html`);
  await game.board();
  await expect(page.frameLocator("iframe").locator("#cover")).toBeHidden();
  await page.frameLocator("iframe").locator("canvas").press("Control+c");
  expect((await game.logged(/copied (\S+)/))[0]).not.toContain("://");
  await game.clear(desktopDeal("digits", 7), "mouse", { x: 40, y: 60 });
  await game.logged(/notice storage-fleeting/);
  expect(await page.evaluate(() => history.length)).toBe(entries + 1);
  await page.keyboard.press("Tab");
  await expect(page.locator("iframe")).toBeFocused();
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(page.locator("button")).toBeFocused();
});

test("Chinese loads its own font", async ({ game, page }) => {
  const font = page.waitForResponse(/chinese\.otf$/);
  await game.open("level=digits&seed=7&lang=zh-TW");
  expect((await font).ok()).toBe(true);
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hant");
});

test("F11 enters and leaves full screen", async ({ game, page }) => {
  await game.open("level=digits");
  for (const wanted of [true, false]) {
    await page.keyboard.press("F11");
    await expect.poll(() => page.evaluate(() => Boolean(document.fullscreenElement))).toBe(wanted);
  }
});

// The page's storage by itself, in a real browser but without the game.

import { test as base, expect } from "@playwright/test";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bundle } from "../tools/bundle.js";
import { root } from "../tools/files.js";
import { serve } from "../tools/server.js";
import { holdDatabase, limitStorage } from "./storage.js";

const PAGE = `<!doctype html><script id="build" type="application/json">{}</script>
  <script type="module">
    import * as files from "./files.js";
    const bytesOf = (text) => (text === null ? undefined : new TextEncoder().encode(text));
    const read = (name) => files.readFile(name) && new TextDecoder().decode(files.readFile(name));
    const change = (texts) => {
      files.changeFiles(Object.keys(texts), Object.values(texts).map(bytesOf));
      const isOfLibrary = /^(levels|tiles)/.test(Object.keys(texts)[0]);
      return new Promise((told) => files.whenStored(isOfLibrary, (it) => told(it?.name ?? "ok")));
    };
    globalThis.opened = files.openFiles().then(() => Object.assign(globalThis, { files, read, change }));
  </script>`;

class Tab {
  /** @type {(page: import("@playwright/test").Page, url: string) => Promise<Tab>} */
  static async open(page, url) {
    await page.goto(url);
    await page.evaluate("opened.then(() => {})");
    return new Tab(page);
  }

  /** @param {import("@playwright/test").Page} page */
  constructor(page) {
    this.page = page;
  }

  reload() {
    return Tab.open(this.page, this.page.url());
  }

  /**
   * Gives "ok", or the name of the error.
   * @param {Record<string, string | null>} texts null for a removal
   */
  change(texts) {
    return this.page.evaluate(`change(${JSON.stringify(texts)})`);
  }

  /** @param {Record<string, string | null>} texts */
  beginChange(texts) {
    return this.page.evaluate(`void (globalThis.outcome = change(${JSON.stringify(texts)}))`);
  }

  /** @param {string} name */
  read(name) {
    return this.page.evaluate(`read(${JSON.stringify(name)})`);
  }

  /** @type {(folder: string) => Promise<Record<string, string>>} */
  folder(folder) {
    return this.page.evaluate(`Object.fromEntries(
      files.listFiles("${folder}").map((name) => [name, read("${folder}/" + name)]))`);
  }

  async strays() {
    const found = Object.entries(await this.folder("strays"));
    return Object.fromEntries(found.map(([name, text]) => [name.replace(/^[^/]*\//, ""), text]));
  }
}

const test = base.extend(
  /** @type {import("@playwright/test").Fixtures<{ url: string, newTab: () => Promise<Tab>, idle: import("@playwright/test").Page }, {}, import("@playwright/test").PlaywrightTestArgs>} */ ({
    // eslint-disable-next-line no-empty-pattern
    async url({}, use) {
      const folder = mkdtempSync(join(tmpdir(), "lianliankan-"));
      bundle(join(root, "web/page/files/files.js"), join(folder, "files.js"));
      writeFileSync(join(folder, "index.html"), PAGE);
      writeFileSync(join(folder, "blank.html"), "<!doctype html>");
      const { server, url } = await serve({ folder, base: "/", port: 0, listsPresets: false });
      await use(url);
      server.close().closeAllConnections();
      rmSync(folder, { recursive: true });
    },
    newTab: ({ context, url }, use) => use(async () => Tab.open(await context.newPage(), url)),
    // Another tab of the site, which runs none of the page's scripts.
    async idle({ page, url }, use) {
      await page.goto(`${url}blank.html`);
      await use(page);
    },
  }),
);

/** @type {(page: import("@playwright/test").Page, texts: Record<string, string | null>) => Promise<void>} */
const storeAsOldTab = (page, texts) =>
  page.evaluate((texts) => {
    for (const [name, text] of Object.entries(texts)) {
      if (text === null) localStorage.removeItem(`lianliankan/${name}`);
      else localStorage.setItem(`lianliankan/${name}`, text);
    }
  }, texts);

test("tabs that write at the same instant lose nothing", async ({ newTab }) => {
  const tabs = [await newTab(), await newTab(), await newTab()];
  const countUp = `(async () => {
    let overtaken = 0;
    for (let done = 0; done < 30; ) {
      const outcome = await change({ "profile.json": String(Number(read("profile.json") ?? 0) + 1) });
      if (outcome === "ok") done++;
      else overtaken++;
    }
    return overtaken;
  })()`;
  const overtaken = await Promise.all(tabs.map(({ page }) => page.evaluate(countUp)));
  expect(overtaken, "they never met").not.toEqual([0, 0, 0]);
  for (const tab of tabs) await expect.poll(() => tab.read("profile.json")).toBe("90");
});

test("two packs of one name are not mixed", async ({ newTab, idle }) => {
  const [one, other] = [await newTab(), await newTab()];
  const release = await holdDatabase(idle);
  await one.beginChange({ "levels/gift/a.ron": "A" });
  await other.beginChange({ "levels/gift/b.ron": "B" });
  expect(await other.folder("levels")).toEqual({ "gift/b.ron": "B" });
  await release();
  expect(await one.page.evaluate("outcome")).toBe("ok");
  expect(await other.page.evaluate("outcome")).toBe("Overtaken");
  expect(await other.folder("levels")).toEqual({ "gift/a.ron": "A" });
});

test("progress that a closed tab had not stored yet is there for the next", async ({
  newTab,
  idle,
}) => {
  const tab = await newTab();
  await tab.change({ "rounds/1.json": "one move", "rounds/2.json": "given up" });
  const release = await holdDatabase(idle);
  await tab.beginChange({ "rounds/1.json": "two moves" });
  await tab.beginChange({ "rounds/1.json": "three moves", "rounds/2.json": null });
  await tab.page.close();
  await release();
  expect(await (await newTab()).folder("rounds")).toEqual({ "1.json": "three moves" });
  expect(await idle.evaluate(() => localStorage.length)).toBe(0);
});

test("a closed tab's progress does not replace another's", async ({ newTab, idle }) => {
  const [staying, closing] = [await newTab(), await newTab()];
  await staying.change({ "profile.json": "before" });
  await expect.poll(() => closing.read("profile.json")).toBe("before");
  const release = await holdDatabase(idle);
  await staying.beginChange({ "profile.json": "staying" });
  await closing.beginChange({ "profile.json": "closing" });
  await closing.page.close();
  await release();
  expect(await staying.page.evaluate("outcome")).toBe("ok");
  const next = await newTab();
  expect(await next.read("profile.json")).toBe("staying");
  expect(await next.strays()).toEqual({ "profile.json": "closing", "before.json": "before" });
});

test("local storage is carried over once, and left as it was", async ({ newTab, idle }) => {
  await storeAsOldTab(idle, {
    "profile.json": "连连看",
    "levels/gone.ron": "G",
    "tiles/猫/1.png": `\0${btoa("\x89PNG\0\xff")}`,
  });
  await idle.evaluate(() => localStorage.setItem("another-program/levels/x.ron", "X"));
  const before = await idle.evaluate(() => ({ ...localStorage }));
  const [tab] = await Promise.all([newTab(), newTab()]);
  expect(await tab.read("profile.json")).toBe("连连看");
  const picture = await tab.page.evaluate(`[...files.readFile("tiles/猫/1.png")]`);
  expect(picture).toEqual([0x89, 80, 78, 71, 0, 0xff]);
  expect(await tab.folder("levels")).toEqual({ "gone.ron": "G" });

  await tab.change({ "levels/gone.ron": null });
  await tab.change({ "profile.json": "later" });
  await tab.reload();
  expect([await tab.folder("levels"), await tab.strays()]).toEqual([{}, {}]);
  expect(await idle.evaluate(() => ({ ...localStorage }))).toEqual(before);
  await idle.evaluate(() => localStorage.clear());
  await tab.reload();
  expect(await tab.read("profile.json")).toBe("later");
  expect(Object.keys(await tab.folder("tiles"))).toEqual(["猫/1.png"]);
});

test("a kill at any point of carrying over loses and doubles nothing", async ({
  context,
  newTab,
  idle,
  url,
}) => {
  const texts = { "levels/a.ron": "A", "levels/gift/1.ron": "1", "levels/gift/2.ron": "2" };
  await storeAsOldTab(idle, texts);
  for (const puts of [1, 3, 4, 7, 8]) {
    const doomed = await context.newPage();
    // The transaction is kept from ending, so that the kill finds it at this very point.
    await doomed.addInitScript((puts) => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (...details) {
        const stall = () => (this.count().onsuccess = stall);
        if (--puts > 0) return put.apply(this, details);
        stall();
        console.log("stalled");
        return put.apply(this, details);
      };
    }, puts);
    await Promise.all([doomed.waitForEvent("console"), doomed.goto(url)]);
    await doomed.close();
  }
  const levels = await (await newTab()).folder("levels");
  expect(levels).toEqual({ "a.ron": "A", "gift/1.ron": "1", "gift/2.ron": "2" });
});

test("what an old tab goes on to store is followed, and replaces nothing", async ({
  newTab,
  idle,
}) => {
  await storeAsOldTab(idle, {
    "profile.json": "before",
    "levels/fish.ron": "fish",
    "levels/gift/1-a.ron": "A",
  });
  const tab = await newTab();
  await tab.change({ "profile.json": "new tab" });
  await tab.change({ "levels/fish.ron": "new fish" });
  await storeAsOldTab(idle, {
    "profile.json": "old tab",
    "levels/fish.ron": "old fish",
    "levels/gift/1-a.ron": null,
    "levels/gift/2-a.ron": "A",
  });
  const levels = { "fish.ron": "new fish", "fish-2.ron": "old fish", "gift/2-a.ron": "A" };
  await expect.poll(() => tab.folder("levels")).toEqual(levels);
  expect(await tab.read("profile.json")).toBe("new tab");
  expect(await tab.strays()).toEqual({ "profile.json": "old tab", "before.json": "before" });

  await storeAsOldTab(idle, { "levels/fish.ron": "older" });
  await expect.poll(() => tab.folder("levels")).toEqual({ ...levels, "fish-2.ron": "older" });
});

const FULL = "QuotaExceededError";

/** @param {number} length */
const noise = (length) =>
  Array.from({ length: length / 10 }, () => Math.random().toString(36).slice(2, 12)).join("");

test("a full storage refuses a pack whole, and lets one be deleted", async ({ newTab, idle }) => {
  await limitStorage(idle, 1e6);
  const tab = await newTab();
  expect(await tab.change({ "tiles/a/1.jpg": noise(3e5), "tiles/a/2.jpg": "2" })).toBe("ok");
  await tab.beginChange({ "levels/big/1.ron": "1", "levels/big/1.jpg": noise(2e6) });
  const [removal, move] = await Promise.all([
    tab.change({ "tiles/a/2.jpg": null }),
    tab.change({ "rounds/1.json": "a move" }),
  ]);
  expect([await tab.page.evaluate("outcome"), removal, move]).toEqual([FULL, FULL, "ok"]);
  expect(await tab.folder("levels")).toEqual({});
  await limitStorage(idle, 1);
  expect(await tab.change({ "tiles/a/1.jpg": null })).toBe("ok");
  await tab.reload();
  expect([await tab.folder("levels"), await tab.folder("tiles")]).toEqual([{}, { "a/2.jpg": "2" }]);
});

test("without a database, the old files are shown and nothing is claimed", async ({
  context,
  newTab,
  idle,
}) => {
  await storeAsOldTab(idle, { "profile.json": "before" });
  await context.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: null }));
  const tab = await newTab();
  expect(await tab.page.evaluate("files.storageFailure().name")).toBe("SecurityError");
  expect(await tab.change({ "profile.json": "later" })).toBe("SecurityError");
  expect(await tab.read("profile.json")).toBe("before");
});

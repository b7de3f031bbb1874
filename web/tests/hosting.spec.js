import { appendFileSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./fixtures.js";
import { desktopDeal } from "./game.js";

/** @param {string} layout */
const puzzle = (layout) => `(layout: ["${layout}"])`;

test("it can be installed, and plays offline after one visit", async ({
  game,
  page,
  context,
  site,
}) => {
  await game.open("level=classic&seed=1");
  await game.keptForOffline();
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  site.goOffline();
  await devtools.send("Network.clearBrowserCache");
  await game.open("level=digits&seed=7");
  await game.clear(desktopDeal("digits", 7));
});

test("a new version replaces the stored one whole, or not at all", async ({ game, page, site }) => {
  /** @type {(name: string, from: RegExp, to: string) => void} */
  const edit = (name, from, to) => {
    const file = join(site.folder, name);
    writeFileSync(file, readFileSync(file, "utf8").replace(from, to));
  };
  const update = () =>
    page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing ?? registration.waiting;
      if (worker?.state === "installing")
        await new Promise((changed) => (worker.onstatechange = changed));
      return worker?.state;
    });
  const styles = () => page.evaluate(async () => (await fetch("style.css")).text());

  await game.open("level=digits");
  await game.keptForOffline();
  edit("index.html", /<title>/, "<title>Second ");
  edit("style.css", /$/, "/* second */");
  edit("service-worker.js", /"version":"\w+"/, '"version":"second"');

  renameSync(join(site.folder, "icon-512.png"), join(site.folder, "not-uploaded"));
  expect(await update()).toBe("redundant");
  renameSync(join(site.folder, "not-uploaded"), join(site.folder, "icon-512.png"));
  expect(await update()).toBe("installed");
  expect(await styles()).not.toContain("second");

  await game.open("level=digits");
  await expect(page).toHaveTitle(/^Second/);
  expect(await styles()).toContain("second");
  const stored = await page.evaluate(() => caches.keys());
  expect(stored.filter((name) => name.includes(" version "))).toEqual([
    expect.stringMatching(/second$/),
  ]);
});

test("edits to presets show at once, and the last of them offline", async ({ game, site }) => {
  const file = join(site.folder, "levels/digits.ron");
  writeFileSync(file, puzzle("AABB"));
  await game.open("level=digits");
  expect(await game.dealt()).toEqual(["AABB"]);
  await game.keptForOffline();

  writeFileSync(file, puzzle("CCDDEE"));
  await game.open("level=digits");
  expect(await game.dealt()).toEqual(["CCDDEE"]);

  site.goOffline();
  await game.open("level=digits");
  expect(await game.dealt()).toEqual(["CCDDEE"]);
});

test("only a 404 or a 410 takes a stored preset away", async ({ game, page, site }) => {
  writeFileSync(join(site.folder, "levels/digits.ron"), puzzle("AABB"));
  await game.open("level=digits");
  await game.keptForOffline();
  /** Asks in the order of a start, without the cost of one. */
  const load = async () => {
    await page.goto(site.blankUrl);
    return page.evaluate(async () => {
      const read = async (name = "") => (await fetch(`levels/${name}`)).text();
      return {
        list: await read("index.txt"),
        folder: await read(),
        preset: await read("digits.ron"),
      };
    });
  };
  /** @type {(status: number, type: string, body: string) => void} */
  const answer = (status, type, body) =>
    site.answerPresets((_, response) =>
      response.writeHead(status, { "content-type": type }).end(body),
    );
  const stored = {
    list: expect.stringContaining("digits.ron"),
    folder: "",
    preset: puzzle("AABB"),
  };

  answer(403, "text/plain", "Forbidden");
  expect(await load()).toEqual(stored);
  for (const type of ["text/html", "text/plain"]) {
    answer(200, type, '<!doctype html><a href="/account">Sign in</a>');
    expect(await load()).toEqual(stored);
  }

  let givenUp = 0;
  site.answerPresets((_, response) => response.on("close", () => givenUp++));
  expect(await load()).toEqual(stored);
  expect(givenUp, "requests to a hanging host that were waited out").toBe(0);
  await game.open("level=digits");
  expect(await game.dealt()).toEqual(["AABB"]);

  answer(410, "text/plain", "Gone");
  await expect.poll(load).toEqual({ list: "", folder: "", preset: "" });
  answer(403, "text/plain", "Forbidden");
  expect((await load()).preset).toBe("");
});

test("a preset named in the list is loaded", async ({ game, site }) => {
  writeFileSync(join(site.folder, "levels/灯笼 1.ron"), puzzle("AA"));
  appendFileSync(join(site.folder, "levels/index.txt"), "灯笼 1.ron\r\n");
  await game.visit();
  await game.logged(/menu /);
  expect(game.requests.map(decodeURIComponent)).toContain(`${site.url}levels/灯笼 1.ron`);
});

test.describe("on a server that lists folders", () => {
  test.use({ listsPresets: true });

  test("a preset is found without the list", async ({ game, site }) => {
    writeFileSync(join(site.folder, "levels/a+b.ron"), puzzle("AA"));
    await game.visit();
    await game.logged(/menu /);
    expect(game.requests.map(decodeURIComponent)).toContain(`${site.url}levels/a+b.ron`);
  });
});

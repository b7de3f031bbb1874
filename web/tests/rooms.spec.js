import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import config from "../playwright.config.js";
import { expect, test } from "./fixtures.js";
import { Game, desktopDeal } from "./game.js";

// Under a name, plain HTTP is as insecure to the browser as another machine in the house is.
const { launchOptions } = config.use ?? {};
const rules = ["--host-resolver-rules=MAP party.test 127.0.0.1", "--no-proxy-server"];
test.use({ launchOptions: { ...launchOptions, args: [...(launchOptions?.args ?? []), ...rules] } });

/** @type {import("node:child_process").ChildProcess | undefined} */
let server;
test.afterEach(() => void server?.kill());

/** @param {string[]} flags */
async function party(...flags) {
  const program = process.env.ROOM_SERVER ?? "";
  const started = spawn(program, ["--party", "--bind", "127.0.0.1:0", ...flags]);
  server = started;
  for await (const line of createInterface(started.stdout)) {
    const [, port, code] = line.match(/:(\d+)\/\?room=(\w+)/) ?? [];
    if (code) return { port, code, stop: () => (started.kill(), once(started, "exit")) };
  }
  throw new Error("the server has printed no link");
}

test("a laptop and a phone race over plain HTTP, and a reload gets its board back", async ({
  browser,
  page,
  site,
}) => {
  const level = join(site.folder, "levels/digits.ron");
  writeFileSync(level, '(name: "Square", rows: 4, columns: 4, kinds: 4)');
  const { port, code, stop } = await party("--site", site.folder);
  const url = `http://party.test:${port}/`;
  const touch = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
  const [laptop, phone] = [new Game(page, url), new Game(await browser.newPage(touch), url)];
  for (const game of [laptop, phone]) {
    await game.visit(`room=${code.toLowerCase()}`);
    await game.logged(/room joined/);
  }
  expect(await page.evaluate(() => [isSecureContext, "clipboard" in navigator])).toEqual([
    false,
    false,
  ]);

  const offered = page.waitForEvent("dialog").then(async (dialog) => {
    await dialog.dismiss();
    return dialog.defaultValue();
  });
  await page.keyboard.press("Shift");
  await laptop.activate("Copy link");
  await page.keyboard.press("ArrowDown");
  expect(await offered).toBe(`${url}?room=${code}`);
  await laptop.activate(/Other board/);
  await laptop.activate("Square");
  await expect(phone.item(/^Square/)).toBeAttached();
  for (const game of [phone, laptop]) {
    await game.activate(/I’m ready|Start the race/);
    await game.activate("Got it");
  }

  const [seed] = await phone.logged(/dealt seed=(\d+)/);
  const deal = desktopDeal(level, seed);
  await phone.logged(/race started/);
  await phone.match({ ...deal, solution: deal.solution.slice(0, 3) }, "touch");
  await phone.reload();
  expect((await phone.dealt()).join("").replaceAll(".", "")).toHaveLength(10);
  await expect(phone.page.locator("#cover")).toBeHidden();
  await phone.match({ ...deal, solution: deal.solution.slice(3) }, "touch");
  await phone.logged(/race over place=1/);
  await laptop.logged(/race over place=2/);
  for (const game of [laptop, phone])
    expect(await game.logged(/standings (\[.*?\])/)).toEqual(["[1, 0]"]);
  expect([...laptop.errors, ...phone.errors]).toEqual([]);

  await stop();
  await expect(page.locator("#said")).toContainText("The server has been stopped");
  await phone.page.close();
});

test("a static host names its server, and without one says how to host", async ({
  game,
  page,
  site,
  browser,
}) => {
  await game.visit("room=BCDFGH");
  await game.logged(/notice code-needs-server/);
  await game.activate("Race");
  await game.activate("Race your friends");
  await expect(page.locator("canvas")).toContainText("scripts/party");
  await page.goto(site.blankUrl);

  const { port } = await party();
  writeFileSync(join(site.folder, "server.txt"), `\ufeff# Ours\r\n ws://127.0.0.1:${port} \r\n`);
  const other = new Game(
    await browser.newPage({ viewport: { width: 640, height: 480 } }),
    site.url,
  );
  await other.visit();
  for (const name of ["Race", "Race your friends", "Make a room"]) await other.activate(name);
  const [code] = await other.logged(/room joined code=(\w+)/);
  await other.activate("Copy link");
  await other.logged(
    new RegExp(`copied ${site.url}\\?room=${code}&server=http://127.0.0.1:${port}/`),
  );
  await other.page.close();
});

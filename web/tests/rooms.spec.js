import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import config from "../playwright.config.js";
import { expect, test } from "./fixtures.js";
import { Friend } from "./friend.js";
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

/**
 * Starts a server that the site names, and gives a way for friends to join its rooms.
 * @param {import("./fixtures.js").Site} site
 * @param {import("@playwright/test").Browser} browser
 */
async function serverOf(site, browser) {
  const { port, code } = await party();
  writeFileSync(join(site.folder, "server.txt"), `http://127.0.0.1:${port}/`);
  /** @param {string} name */
  const friend = async (name, room = code) => {
    const page = await browser.newPage();
    await page.goto(site.blankUrl);
    return Friend.join(page, `ws://127.0.0.1:${port}/rooms/${room}`, name);
  };
  return { port, code, friend };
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

  await page.keyboard.press("Shift");
  await laptop.activate("Copy link");
  await expect(page.locator("#by-hand textarea")).toHaveValue(`${url}?room=${code}`);
  await page.locator("#by-hand").getByText("Close").click();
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

test("most of a room start without an idle host, who stays awake and gets the podium", async ({
  game,
  page,
  site,
  browser,
}) => {
  const { code, friend } = await serverOf(site, browser);
  await page.addInitScript(() => {
    const request = async () => {
      console.log("screen kept awake");
      return { released: false, release: async () => console.log("screen let go") };
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  await game.visit(`room=${code}`);
  await game.logged(/room joined/);
  await game.logged(/screen kept awake/);
  const friends = [await friend("Mei 🌸"), await friend("Bo")];
  await expect.poll(() => game.requests.join()).toContain("emoji.ttf");
  for (const one of friends) await one.say({ ready: true });
  await expect(page.locator("#said")).toContainText("The race starts within");
  for (const one of friends) await one.clearBoard();
  await game.logged(/menu podium/);
  await game.reload();
  await game.logged(/menu podium/);
  await expect(page.locator("canvas")).toContainText(/The race is over.*Bo.*Mei/);

  await game.activate("Room");
  await game.activate("Back");
  await game.activate("Yes");
  await game.logged(/screen let go/);
});

test("a second tab takes the same seat in mid-race, and a removed guest stays out", async ({
  game,
  context,
  site,
  browser,
}) => {
  const { code, friend } = await serverOf(site, browser);
  const host = await friend("Mei");
  await host.say({ ready: true });
  await game.visit(`room=${code}`);
  await game.activate("Start the race");
  await game.activate("Got it");
  await game.logged(/race started/);
  const deal = await host.deal();
  await game.match({ ...deal, solution: deal.solution.slice(0, 2) });

  const second = new Game(await context.newPage(), site.url);
  await second.visit(`room=${code}`);
  expect((await second.dealt()).join("").replaceAll(".", "")).toHaveLength(44);
  const { members } = host.latest("room");
  expect(members).toHaveLength(2);
  await host.say({ remove: members[1].id });
  await second.logged(/room left why=Some\(Removed/);
  await second.visit(`room=${code}`);
  await second.logged(/room left why=Some\(Removed/);
  expect(second.errors).toEqual([]);
});

test("a slow server.txt, an older browser, a slow hello and a long gap cost a host nothing", async ({
  game,
  page,
  site,
  browser,
}) => {
  const { code, friend } = await serverOf(site, browser);
  await page.addInitScript(() => Reflect.deleteProperty(AbortSignal, "timeout"));
  await page.route("**/server.txt", (route) => void setTimeout(() => route.continue(), 6000));
  let isCutOff = false;
  let cut = async () => {};
  await page.routeWebSocket(/rooms/, (socket) => {
    if (isCutOff) return socket.close();
    const server = socket.connectToServer();
    socket.onMessage((text) => void setTimeout(() => server.send(text), 5500));
    cut = () => server.close();
  });
  await game.visit(`room=${code}`);
  await game.logged(/room joined/);
  const guest = await friend("Bo");

  isCutOff = true;
  await cut();
  await expect.poll(() => guest.latest("room").host).toBe(2);
  await game.reload();
  await expect(page.locator("canvas")).toContainText("Room code");
  isCutOff = false;
  await expect.poll(() => guest.latest("room").host).toBe(1);
});

test("an edited server.txt reaches a visitor who has the site stored", async ({
  game,
  site,
  browser,
}) => {
  await game.visit();
  await game.keptForOffline();
  const { code } = await serverOf(site, browser);
  await game.visit(`room=${code}`);
  await game.logged(/room joined/);
  await game.visit(`room=${code.slice(1)}`);
  await game.logged(/notice room-link-damaged/);
});

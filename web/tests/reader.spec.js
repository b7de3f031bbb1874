import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./fixtures.js";

test.use({ viewport: { width: 480, height: 360 } });

/** A player who has only the keyboard, and what the browser tells a screen reader. */
class BlindPlayer {
  /** @type {(page: import("@playwright/test").Page) => Promise<BlindPlayer>} */
  static at = async (page) => new BlindPlayer(page, await page.context().newCDPSession(page));

  /**
   * @param {import("@playwright/test").Page} page
   * @param {import("@playwright/test").CDPSession} browser
   */
  constructor(page, browser) {
    this.page = page;
    this.browser = browser;
  }

  async listen() {
    const { nodes } = await this.browser.send("Accessibility.getFullAXTree");
    const properties = nodes.flatMap((node) => node.properties ?? []);
    const [active] = properties.find(({ name }) => name === "activedescendant")?.value
      .relatedNodes ?? [undefined];
    const focused = nodes.find((node) => node.backendDOMNodeId === active?.backendDOMNodeId);
    /** @type {(node: (typeof nodes)[number] | undefined) => string[]} */
    const words = (node) =>
      node?.name?.value
        ? [node.name.value]
        : (node?.childIds ?? []).flatMap((id) => words(nodes.find(({ nodeId }) => nodeId === id)));
    return {
      focus: String(active ? focused?.name?.value : ""),
      isOnButton: Boolean(active) && focused?.role?.value === "button",
      said: words(nodes.find((node) => node.role?.value === "log")),
    };
  }

  /**
   * Presses a key, and waits until something else is heard.
   * @param {string} key
   */
  async press(key) {
    const before = await this.listen();
    await this.page.keyboard.press(key);
    await expect.poll(() => this.listen(), { intervals: [50] }).not.toEqual(before);
    return this.listen();
  }

  /** @param {RegExp} name */
  async choose(name) {
    await expect.poll(async () => (await this.listen()).isOnButton).toBe(true);
    while (!name.test((await this.listen()).focus)) await this.press("Tab");
    await this.press("Enter");
  }

  /** Tries each tile with its twins, and wanders on. */
  async clearBoard() {
    await expect.poll(async () => (await this.listen()).focus).toContain("row");
    for (let turn = 0; turn < 200; turn++) {
      if (/^(empty|wall)/.test((await this.listen()).focus)) await this.press("ArrowRight");
      await this.press("Enter");
      await this.press("t");
      const { said } = await this.press("Enter");
      if (said.at(-1)?.includes("0 pairs are left")) return;
      await this.press(turn % 3 === 2 ? "ArrowDown" : "ArrowRight");
    }
    throw new Error("the board was never cleared");
  }

  /** @param {string} words */
  async hears(words) {
    await expect.poll(async () => (await this.listen()).said.at(-1)).toContain(words);
  }
}

test("the tutorial is cleared with only the accessibility tree", async ({ game, page }) => {
  test.slow();
  await game.visit();
  const player = await BlindPlayer.at(page);
  await player.choose(/With a clock/);
  // The board is introduced once its pictures are there, which may be a frame after the lesson.
  const lastTwo = async () => (await player.listen()).said.slice(-2).join();
  await expect.poll(lastTwo).toContain("A board of 3 rows and 6 columns");
  expect(await lastTwo()).toContain("Pick two matching tiles");
  for (let lesson = 1; lesson < 5; lesson++) {
    await player.clearBoard();
    await game.logged(/dealt seed=/, lesson + 1);
    await expect.poll(async () => (await player.listen()).said.at(-1)).not.toContain("0 pairs");
  }
  await player.clearBoard();
  await expect
    .poll(async () => (await player.listen()).said.join())
    .toContain("That is all there is to it!");
  await game.logged(/won score/, 5);
});

test("an untimed board is cleared likewise, and its result is spoken", async ({
  game,
  page,
  site,
}) => {
  writeFileSync(join(site.folder, "levels/digits.ron"), "(rows: 2, columns: 4, kinds: 4)");
  await game.visit("level=digits&seed=1");
  const player = await BlindPlayer.at(page);
  await player.hears("A board of 2 rows and 4 columns");
  await player.clearBoard();
  await player.hears("Board cleared!");
  await player.hears("of 3 stars");
});

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./fixtures.js";
import { desktopDeal } from "./game.js";

/**
 * Puts a level on the host, and opens its board.
 * @param {import("./game.js").Game} game
 * @param {import("./fixtures.js").Site} site
 * @param {string} text
 */
async function openLevel(game, site, text) {
  const path = join(site.folder, "levels/goal.ron");
  writeFileSync(path, text);
  await game.visit("level=goal&seed=4", "trace");
  await game.board();
  await expect(game.page.locator("#cover")).toBeHidden();
  const deal = desktopDeal(path, 4);
  expect(await game.dealt()).toEqual(deal.board);
  return deal;
}

test("lanterns are freed, and that wins with tiles left @quick", async ({ game }) => {
  await game.open("level=lesson-lantern");
  const deal = desktopDeal("lesson-lantern", 0);
  expect(deal.solution.length * 2).toBeLessThan(deal.board.join("").replaceAll(".", "").length);
  await game.clear(deal);
});

test("carp are brought home within the moves, on the level's own board", async ({
  game,
  page,
  site,
}) => {
  const layout = JSON.stringify(["?&??&?", "??????", "??????", "??????"]);
  const text = `(gravity: Down, kinds: 6, seed: 3, moves: 9, par_moves: 7, layout: ${layout})`;
  const deal = await openLevel(game, site, text);
  await game.logged(/dealt seed=3 /);
  for (const [index, step] of deal.solution.entries()) {
    await game.match({ ...deal, solution: [step] });
    await game.logged(/matched/, index + 1);
    // A click goes to the tile as it was last drawn, so a frame has to show the end of the fall.
    await page.waitForTimeout(500);
    if (index + 1 < deal.solution.length) await game.nextFrames(2);
  }
  await game.logged(/carp home/);
  await game.logged(/won score=/);
  await game.logged(/menu result/);
});

test("running out of moves offers undo, after which the level is won", async ({
  game,
  page,
  site,
}) => {
  const deal = await openLevel(game, site, '(layout: ["ABBA", "CDDC"], covers: [".$"], moves: 1)');
  await game.match({ ...deal, solution: [[1, 1, 1, 2]] });
  await game.logged(/menu stuck/);
  // The question is deaf for a moment, to presses that were meant for tiles.
  await page.waitForTimeout(1500);
  await page.keyboard.press("Enter");
  await game.logged(/undone/);
  // The board grows back into the room that the question took.
  await expect.poll(() => game.lines.at(-1)).toContain("frame at rest");
  expect(await game.clear(deal)).toBe(100 + 3 * 300);
  expect(game.lines.join()).not.toContain("lost");
});

test("a combo earns a firecracker, which wins the board", async ({ game, page, site }) => {
  const deal = await openLevel(game, site, "(rows: 3, columns: 4, props: true)");
  await game.match({ ...deal, solution: deal.solution.slice(0, 5) });
  await game.logged(/earned Firecracker/);
  await page.keyboard.press("1");
  await game.logged(/burst/);
  await game.logged(/won score=/);
});

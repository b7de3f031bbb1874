import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../tools/files.js";
import { expect, test } from "./fixtures.js";
import { desktopDeal } from "./game.js";

test("a challenge from the desktop is raced, watched and sent back", async ({
  game,
  page,
  context,
  site,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const samples = readFileSync(join(root, "tests/fixtures/codes/challenge-1.txt"), "utf8");
  const level = test.info().outputPath("level.ron");
  writeFileSync(level, "(rows: 4, columns: 6, gravity: Down, seconds: 90)");
  const deal = desktopDeal(level, 5);

  await game.visit(`play=${samples.split(" ")[0]}`, "trace");
  await game.logged(/race started/);
  expect(await game.dealt()).toEqual(deal.board);
  for (const [index, step] of deal.solution.entries()) {
    await game.match({ ...deal, solution: [step] });
    await game.logged(/matched/, index + 1);
    // A click goes to the tile as it was last drawn, so a frame has to show the end of the fall.
    await page.waitForTimeout(500);
    if (index + 1 < deal.solution.length) await game.nextFrames(2);
  }
  await game.logged(/race over place=\d/);
  await game.follow("more");
  await game.press("replay");
  await game.logged(/menu replay/);
  await page.keyboard.press("Escape");
  await game.logged(/menu more/, 2);
  await page.keyboard.press("Escape");
  await game.logged(/menu result/, 2);
  await game.press("challenge-back");
  await game.press("copy-challenge");
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(clipboard).toContain(`${site.url}?play=`);

  await game.visit(new URL(await clipboard()).search.slice(1));
  await game.logged(/race started/);
  expect(await game.dealt()).toEqual(deal.board);
});

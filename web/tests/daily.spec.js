import { expect, test } from "./fixtures.js";
import { Game } from "./game.js";

/** The daily of Monday, 2027-03-08, as the two cells of each move. */
// prettier-ignore
const SOLUTION = [
  [0, 4, 3, 9], [3, 5, 3, 6], [0, 5, 1, 3], [3, 4, 3, 7], [1, 6, 2, 3], [4, 0, 5, 1],
  [1, 5, 4, 5], [5, 4, 5, 6], [1, 4, 2, 6], [2, 1, 3, 1], [1, 2, 3, 2], [3, 0, 5, 5],
  [4, 6, 5, 7], [4, 7, 5, 8], [3, 3, 5, 3], [4, 4, 5, 2], [4, 1, 4, 9], [1, 7, 4, 2],
  [2, 8, 4, 8], [3, 8, 4, 3],
];

/** @param {Game} game */
async function win(game) {
  await game.logged(/daily date=2027-03-08 counts=true/);
  await game.clear({ board: await game.dealt(), solution: SOLUTION });
  await game.logged(/menu result/);
}

test("a daily goes to a phone's share sheet, and its link is a friend's own first attempt", async ({
  game,
  page,
  browser,
  site,
}) => {
  const noon = new Date(2027, 2, 8, 12);
  await page.clock.setFixedTime(noon);
  await page.addInitScript(() => {
    const asked = matchMedia;
    window.matchMedia = (query) => asked(query.replace("coarse", "fine"));
    navigator.share = async (shared) => console.log(`shared ${JSON.stringify(shared?.text)}`);
  });
  await game.visit("", "trace");
  await game.follow("daily");
  await game.press("play");
  await game.activate("Got it");
  await win(game);
  await game.activate("Share");
  const [shared] = await game.logged(/shared (".*")/);
  const lines = JSON.parse(shared).split("\n");
  expect(lines[0]).toMatch(/^Lianliankan #432 /);
  expect(lines.at(-1)).toContain(`${site.url}?play=`);
  await page.goto(site.blankUrl);

  const elsewhere = await browser.newContext();
  const friend = new Game(await elsewhere.newPage(), site.url);
  await friend.page.clock.setFixedTime(noon);
  await friend.visit(new URL(lines.at(-1)).search.slice(1));
  await friend.activate("Got it");
  await win(friend);
  await expect(friend.page.locator("canvas")).toContainText("Daily streak: 1 day");
  expect(friend.errors).toEqual([]);
  await elsewhere.close();
});

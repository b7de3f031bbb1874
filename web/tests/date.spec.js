import { expect, test } from "./fixtures.js";

test("a Daily page that is left open overnight deals the new day's board", async ({
  game,
  page,
}) => {
  await page.clock.setFixedTime(new Date(2027, 2, 7, 23, 59));
  await game.visit("", "trace");
  await game.press("daily");
  await game.logged(/control .* 2027-03-07/);
  expect(game.lines.some((line) => /control .* 2027-03-08/.test(line))).toBe(false);

  await page.clock.setFixedTime(new Date(2027, 2, 8, 7, 0));
  await game.logged(/control .* 2027-03-08/);
  await game.press("play");
  await game.activate("Got it");
  await game.logged(/daily date=2027-03-08 counts=true/);
});

import { expect, test } from "./fixtures.js";
import { desktopDeal } from "./game.js";

test.use({
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 3,
  isMobile: true,
  hasTouch: true,
});

test("it fills a phone sharply both ways up, and a board is cleared by touch", async ({
  game,
  page,
}) => {
  const pixels = () =>
    page
      .locator("canvas")
      .evaluate((/** @type {HTMLCanvasElement} */ canvas) => [canvas.width, canvas.height]);
  await page.setViewportSize({ width: 640, height: 360 });
  await game.open("level=digits&seed=7");
  expect(await pixels()).toEqual([1920, 1080]);

  await page.setViewportSize({ width: 360, height: 640 });
  await expect.poll(pixels).toEqual([1080, 1920]);
  await expect.poll(async () => (await game.board()).x).toBeLessThan(400);
  await game.clear(desktopDeal("digits", 7), "touch");
  expect(await page.evaluate(() => [scrollX, scrollY, visualViewport?.scale])).toEqual([0, 0, 1]);
});

test.describe("with more pixels than the GPU can draw", () => {
  test.use({ viewport: { width: 640, height: 220 }, deviceScaleFactor: 8 });

  test("it draws smaller, also after growing, and taps still land", async ({ game, page }) => {
    await page.addInitScript(() => {
      const { getParameter } = WebGL2RenderingContext.prototype;
      WebGL2RenderingContext.prototype.getParameter = function (name) {
        return name === this.MAX_TEXTURE_SIZE ? 4096 : getParameter.call(this, name);
      };
    });
    const width = () =>
      page.locator("canvas").evaluate((/** @type {HTMLCanvasElement} */ canvas) => canvas.width);
    await game.open("level=digits&seed=7");
    expect(await width()).toBe(4092);
    const before = await game.board();
    await page.setViewportSize({ width: 900, height: 300 });
    await expect.poll(() => game.board()).not.toEqual(before);
    expect(await width()).toBe(4092);
    const { board, solution } = desktopDeal("digits", 7);
    await game.match({ board, solution: solution.slice(0, 2) }, "touch");
  });
});

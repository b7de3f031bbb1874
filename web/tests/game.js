import { expect } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { root } from "../tools/files.js";

/** @typedef {{ board: string[], solution: number[][] }} Deal */

/**
 * The deal that the desktop makes.
 * @param {string} level a stem or a file
 * @param {number | string} seed
 * @returns {Deal}
 */
export function desktopDeal(level, seed) {
  const tool = process.env.LEVEL_TOOL;
  if (!tool) throw new Error("LEVEL_TOOL is not set: run these tests with scripts/web test");
  const command = ["deal", level, "--seed", String(seed), "--json"];
  return JSON.parse(execFileSync(tool, command, { cwd: root, encoding: "utf8" }));
}

/** The game as a player meets it, followed through its debug log. */
export class Game {
  /** @type {string[]} since the page was last opened */
  lines = [];
  /** @type {string[]} */
  errors = [];
  /** @type {string[]} */
  requests = [];

  /**
   * @param {import("@playwright/test").Page} page
   * @param {string} url
   */
  constructor(page, url) {
    this.page = page;
    this.url = url;
    page.on("console", (message) => {
      this.lines.push(message.text());
      if (message.type() === "error" || message.text().includes("%cERROR"))
        this.errors.push(message.text());
    });
    page.on("pageerror", (error) => this.errors.push(String(error)));
    page.context().on("request", (request) => this.requests.push(request.url()));
  }

  async visit(query = "", log = "debug") {
    this.lines = [];
    await this.page.goto(`${this.url}?log=${log}&${query}`);
  }

  async reload() {
    this.lines = [];
    await this.page.reload();
  }

  /** Presses the browser's Back, once the page has dealt with any earlier press. */
  async back() {
    await this.standsOnSpareEntry(true);
    await this.page.goBack();
  }

  /** @param {boolean} isSpare */
  async standsOnSpareEntry(isSpare) {
    await expect.poll(() => this.page.evaluate(() => history.state?.isSpare)).toBe(isSpare);
  }

  /** From now on, puts each event that the game takes from the page in the log. */
  async logEvents() {
    await this.page.evaluate(() => {
      const host = Reflect.get(globalThis, "lianliankan");
      const { takeEvent } = host;
      host.takeEvent = () => {
        const event = takeEvent();
        if (event)
          console.log(`event ${event.kind} name=${event.name} bytes=${event.bytes.length}`);
        return event;
      };
    });
  }

  /**
   * Opens a board and waits until it takes input.
   * @param {string} query
   */
  async open(query) {
    await this.visit(query);
    await this.board();
    await expect(this.page.locator("#cover")).toBeHidden();
  }

  /**
   * Waits for lines of the log, and gives what the pattern's groups caught in the last.
   * @param {RegExp} pattern
   */
  async logged(pattern, times = 1) {
    const found = () =>
      this.lines.map((line) => line.match(pattern)).filter((match) => match !== null);
    await expect
      .poll(() => found().length, { message: `${pattern}`, intervals: [50] })
      .toBeGreaterThanOrEqual(times);
    return found().at(-1)?.slice(1) ?? [];
  }

  /**
   * Waits for more frames to be drawn, which takes a visit with the log at `trace`.
   * @param {number} count
   */
  async nextFrames(count) {
    const frame = /frame (moving|at rest)/;
    await this.logged(frame, this.lines.filter((line) => frame.test(line)).length + count);
  }

  /**
   * Clicks a control where the log last placed it, which takes a visit with the log at `trace`.
   * @param {string} name
   */
  async press(name) {
    await expect(this.page.locator("#cover")).toBeHidden();
    const place = new RegExp(`control (\\d+),(\\d+) ${name}(?: color:|$)`);
    const [x, y] = (await this.logged(place)).map(Number);
    const ratio = await this.page.evaluate(() => devicePixelRatio);
    await this.page.mouse.click(x / ratio, y / ratio);
  }

  /**
   * Presses one control after another, each on the page that the one before opened.
   * @param {string[]} names
   */
  async follow(...names) {
    for (const name of names) {
      const since = this.lines.length;
      await this.press(name);
      await expect
        .poll(() => this.lines.slice(since).join("\n"), { intervals: [50] })
        .toMatch(/menu [^]*frame at rest/);
    }
  }

  /**
   * A control, as a screen reader finds it.
   * @param {string | RegExp} name
   */
  item(name) {
    return this.page.locator("canvas").getByLabel(name, { exact: true });
  }

  /**
   * Presses a control as a screen reader does.
   * @param {string | RegExp} name
   */
  async activate(name) {
    await this.item(name).dispatchEvent("click");
  }

  /** @type {(name: string, text: string, times?: number) => Promise<void>} */
  drop = (name, text, times = 1) =>
    this.page.locator("canvas").evaluate(
      (canvas, file) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([file.text.repeat(file.times)], file.name));
        canvas.dispatchEvent(
          new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
        );
      },
      { name, text, times },
    );

  /** In physical pixels. */
  async board() {
    const numbers = await this.logged(/board x=(\S+) y=(\S+) width=(\S+) height=([\d.]+)/);
    const [x, y, width, height] = numbers.map(Number);
    return { x, y, width, height };
  }

  async dealt() {
    const [board] = await this.logged(/dealt seed=\d+ board=([\w.#/]+)/);
    return board.split("/");
  }

  /**
   * Plays the moves of a solution on a board that is not turned.
   * @param {Deal} deal
   * @param {"mouse" | "touch"} pointer
   * @param {{ x: number, y: number }} corner of the canvas in the page
   */
  async match({ board, solution }, pointer = "mouse", corner = { x: 0, y: 0 }) {
    const { x, y, width, height } = await this.board();
    const ratio = await this.page.evaluate(() => devicePixelRatio);
    for (const [row, column] of solution.flatMap((step) => [step.slice(0, 2), step.slice(2)])) {
      const left = corner.x + (x + ((column + 0.5) * width) / board[0].length) / ratio;
      const top = corner.y + (y + ((row + 0.5) * height) / board.length) / ratio;
      await (pointer === "mouse"
        ? this.page.mouse.click(left, top)
        : this.page.touchscreen.tap(left, top));
    }
    await this.logged(/matched/, solution.length);
  }

  /**
   * Plays a whole solution, and gives the score.
   * @param {Parameters<Game["match"]>} how
   */
  async clear(...how) {
    await this.match(...how);
    return Number((await this.logged(/won score=(\d+)/))[0]);
  }

  async keptForOffline() {
    await expect
      .poll(() =>
        this.page.evaluate(async () =>
          Boolean(
            navigator.serviceWorker.controller &&
            (await caches.match("levels/index.txt")) &&
            (await caches.match("levels/digits.ron")),
          ),
        ),
      )
      .toBe(true);
  }

  /**
   * Takes the errors that a test has caused on purpose off the list.
   * @param {RegExp} pattern
   */
  excuse(pattern) {
    this.errors = this.errors.filter((error) => !pattern.test(error));
  }
}

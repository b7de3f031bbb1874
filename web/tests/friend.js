import { expect } from "@playwright/test";
import { desktopDeal } from "./game.js";

/** Another player in a room: a blank page that speaks the JSON of docs/rooms.md. */
export class Friend {
  /** @type {string[]} */
  heard = [];

  /** @param {import("@playwright/test").Page} page */
  constructor(page) {
    this.page = page;
    page.on("console", (message) => this.heard.push(message.text()));
  }

  /**
   * @param {import("@playwright/test").Page} page on a loopback address
   * @param {string} url of the room's socket
   * @param {string} name
   */
  static async join(page, url, name) {
    const friend = new Friend(page);
    await page.evaluate(
      ([url, name]) => {
        const socket = new WebSocket(url);
        socket.onopen = () => socket.send(JSON.stringify({ hello: { version: 1, name } }));
        socket.onmessage = ({ data }) => console.log(data);
        Object.assign(globalThis, { socket });
      },
      [url, name],
    );
    await expect.poll(() => friend.latest("room")).toBeDefined();
    return friend;
  }

  /** @param {unknown} message */
  async say(message) {
    const text = JSON.stringify(message);
    await this.page.evaluate((text) => Reflect.get(globalThis, "socket").send(text), text);
  }

  /**
   * The content of the latest message of a kind.
   * @param {string} kind
   */
  latest(kind) {
    const text = this.heard.filter((text) => text.startsWith(`{"${kind}"`)).at(-1);
    return text && JSON.parse(text)[kind];
  }

  /** The deal of the room's first race, which is on `small`. JSON.parse would round its seed. */
  async deal() {
    await expect.poll(() => this.latest("start")).toBeDefined();
    return desktopDeal("small", this.heard.join().match(/"seed":(\d+)/)?.[1] ?? "");
  }

  async clearBoard() {
    const steps = (await this.deal()).solution.map((match) => ({ match }));
    await this.say({ play: { race: 1, from: 0, steps } });
  }
}

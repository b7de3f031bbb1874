import { test as base, expect } from "@playwright/test";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { dist } from "../tools/files.js";
import { serve } from "../tools/server.js";
import { Game } from "./game.js";

/**
 * @typedef {object} Site
 * @property {string} folder
 * @property {string} url
 * @property {string} blankUrl an empty page beside the game, which loads at once
 * @property {() => void} goOffline
 * @property {(listener: import("node:http").RequestListener) => void} answerPresets in the host's place
 */

export const test = base.extend(
  /** @type {import("@playwright/test").Fixtures<{ listsPresets: boolean, site: Site, game: Game }, {}, import("@playwright/test").PlaywrightTestArgs>} */ ({
    listsPresets: [false, { option: true }],

    // Each test hosts a copy of dist/ that it may edit, under a sub-path.
    async site({ listsPresets }, use) {
      const folder = mkdtempSync(join(tmpdir(), "lianliankan-"));
      cpSync(dist, folder, { recursive: true });
      const { server, url } = await serve({ folder, base: "/games/onet/", port: 0, listsPresets });
      const goOffline = () => server.close().closeAllConnections();
      const [host] = server.listeners("request");
      /** @type {Site["answerPresets"]} */
      const answerPresets = (listener) => {
        server.removeAllListeners("request").on("request", (request, response) => {
          (request.url?.includes("/levels/") ? listener : host)(request, response);
        });
      };
      writeFileSync(
        join(folder, "blank.html"),
        '<!doctype html><link rel="icon" href="icon-512.png">',
      );
      await use({ folder, url, blankUrl: `${url}blank.html`, goOffline, answerPresets });
      goOffline();
      rmSync(folder, { recursive: true });
    },

    async game({ page, site }, use, info) {
      const game = new Game(page, site.url);
      await use(game);
      await info.attach("console", { body: game.lines.join("\n") });
      expect(game.errors, "console errors").toEqual([]);
      const elsewhere = game.requests.filter(
        (url) => new URL(url).origin !== new URL(site.url).origin,
      );
      expect(elsewhere, "requests to other hosts").toEqual([]);
    },
  }),
);

export { expect };

// Times a first visit as a phone makes it, from a host that offers only gzip: measure.js [SITE]...
// Several sites take turns, so that they can be compared.

import { chromium } from "@playwright/test";
import { resolve } from "node:path";
import config from "../playwright.config.js";
import { dist } from "./files.js";
import { serve } from "./server.js";

const VISITS = 3;
const LINES = [
  { megabits: 9, latency: 60 },
  { megabits: 1.6, latency: 150 },
];
const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };

/** @type {(url: string, line: (typeof LINES)[number]) => Promise<Record<string, number>>} */
async function visit(url, { megabits, latency }) {
  const browser = await chromium.launch(config.use?.launchOptions);
  const page = await browser.newPage({ ...PHONE, deviceScaleFactor: 2, locale: "en-GB" });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency,
    downloadThroughput: (megabits * 1e6) / 8,
    uploadThroughput: -1,
  });
  const seen = { bytes: 0, requests: 0 };
  devtools.on("Network.requestWillBeSent", ({ request }) => {
    if (request.url.startsWith("http")) seen.requests++;
  });
  devtools.on("Network.loadingFinished", (it) => (seen.bytes += it.encodedDataLength));
  const board = page.waitForEvent("console", {
    predicate: (line) => line.text().includes("board x="),
    timeout: 120_000,
  });
  const began = performance.now();
  await page.goto(`${url}?level=small&log=debug`, { waitUntil: "commit" });
  await board;
  const result = { ...seen, seconds: (performance.now() - began) / 1000 };
  await browser.close();
  return result;
}

const folders = process.argv.length > 2 ? process.argv.slice(2).map((it) => resolve(it)) : [dist];
const hosting = { base: "/", port: 0, listsPresets: false, gzips: true };
const sites = await Promise.all(folders.map((folder) => serve({ ...hosting, folder })));
for (const line of LINES) {
  /** @type {Record<string, number>[][]} */
  const visits = sites.map(() => []);
  for (let round = 0; round < VISITS; round++)
    for (const [place, { url }] of sites.entries()) visits[place].push(await visit(url, line));
  for (const [place, folder] of folders.entries()) {
    const median = (key = "") =>
      visits[place].map((it) => it[key]).sort((a, b) => a - b)[VISITS >> 1];
    console.log(
      `${folder} at ${line.megabits} Mbit/s with ${line.latency} ms: ${median("seconds").toFixed(1)} s,`,
      `${(median("bytes") / 1e6).toFixed(2)} MB in ${median("requests")} requests`,
    );
  }
}
for (const { server } of sites) server.close();

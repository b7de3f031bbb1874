// What a player downloads, gzipped as a host would send it, against the budgets.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { filesIn } from "./files.js";
import { ON_DEMAND } from "./fonts.js";

export const FIRST_BOARD_BUDGET = 5e6;

/** Fetched only after the first board, or only by those who need it. */
const LATER =
  /^assets\/(sounds|map|months|tiles|art)\/(?!logo|icon)|^levels\/.*\/|licence-|^(service-worker|preview|icon-512)\./;

/** A board needs one of these, so the largest is counted. */
const BACKDROPS = "assets/backdrops/";

/** @param {string} path */
export const gzippedSize = (path) => gzipSync(readFileSync(path)).length;

/**
 * Prints the sizes, and tells whether all are within their budgets.
 * @param {string} folder
 */
export function reportSizes(folder) {
  // Most players fetch none of these fonts, and hardly any more than one.
  const counted = filesIn(folder).filter((path) => !ON_DEMAND.includes(path));
  const files = counted.map((path) => ({ path, bytes: gzippedSize(join(folder, path)) }));
  /** @param {(path: string) => unknown} counts */
  const total = (counts) =>
    files.reduce((sum, { path, bytes }) => sum + (counts(path) ? bytes : 0), 0);
  /** @param {string} group */
  const largest = (group) =>
    Math.max(...files.map(({ path, bytes }) => (path.startsWith(group) ? bytes : 0)));
  const always = total((path) => !LATER.test(path) && !path.startsWith(BACKDROPS));
  const rows = [
    { name: "wasm", bytes: total((path) => path.endsWith(".wasm.xz")), budget: 4.25e6 },
    {
      name: "before the first board",
      bytes: always + largest(BACKDROPS),
      budget: FIRST_BOARD_BUDGET,
    },
    { name: "whole folder", bytes: total(() => true), budget: 16e6 },
  ];
  for (const { name, bytes, budget } of rows) {
    const verdict = bytes > budget ? "OVER its budget of" : "at most";
    console.log(
      `${name.padEnd(23)} ${(bytes / 1e6).toFixed(2).padStart(5)} MB gzipped, ${verdict} ${budget / 1e6}`,
    );
  }
  for (const path of ON_DEMAND)
    console.log(`${path}: ${(gzippedSize(join(folder, path)) / 1e6).toFixed(2)} MB, on demand`);
  return rows.every(({ bytes, budget }) => bytes <= budget);
}

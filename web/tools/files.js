import { readdirSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
/** An unoptimised build is assembled apart, so that nobody publishes it. */
export const quickSite = process.env.QUICK_SITE;
export const dist = quickSite ?? join(root, "dist");

/**
 * Every file under a folder, sorted, as it would be named in a URL relative to it.
 * @param {string} folder
 */
export const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, "/"))
    .sort();

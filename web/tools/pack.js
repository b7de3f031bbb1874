// Packs the two large downloads of a start: the wasm, and a bundle of the small files that it asks for first.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { dist, filesIn, quickSite } from "./files.js";

/** What the game loads before any screen, and the tiles that most first boards have. */
const AT_THE_START = new RegExp(
  "^assets/(icons/|ui/|fonts/(regular|bold|display)\\.|tiles/pictures\\.png|" +
    "art/(tile|tile-back|wall|frame|glow|spark|disc|ring|star|star-empty)\\.png)",
);

/** The page keeps as much memory as the dictionary takes, and a larger one saves next to nothing. */
const XZ_OPTIONS = quickSite ? "preset=0" : "preset=9e,dict=8MiB,pb=0,nice=273";

/**
 * Its name follows its content, so that no cache can pair it with another version of the page.
 * @type {(folder: string, name: string, content: Buffer) => { path: string, bytes: number }}
 */
function writePacked(folder, name, content) {
  const packed = execFileSync("xz", ["--check=crc32", `--lzma2=${XZ_OPTIONS}`], {
    input: content,
    maxBuffer: Infinity,
  });
  const hash = createHash("sha256").update(packed).digest("hex").slice(0, 8);
  const path = `${folder}/${hash}-${name}.xz`;
  writeFileSync(join(dist, path), packed);
  return { path, bytes: packed.length };
}

/** @param {string} path in dist/, from which it is removed */
function take(path) {
  const content = readFileSync(join(dist, path));
  rmSync(join(dist, path));
  return content;
}

/** @param {string} folder of the compiled game, in dist/ */
export function pack(folder) {
  const paths = filesIn(dist).filter((path) => AT_THE_START.test(path));
  const contents = paths.map(take);
  for (const emptied of ["icons", "ui"]) rmSync(join(dist, "assets", emptied), { recursive: true });
  return {
    wasm: writePacked(folder, "game.wasm", take(`${folder}/lianliankan_bg.wasm`)),
    bundle: {
      ...writePacked(folder, "bundle", Buffer.concat(contents)),
      files: paths.map((path, place) => [path, contents[place].length]),
    },
  };
}

/**
 * A file of dist/ as the game gets it, whether it is bundled or not.
 * @param {string} wanted
 */
export function readAsset(wanted) {
  if (existsSync(join(dist, wanted))) return readFileSync(join(dist, wanted));
  const page = readFileSync(join(dist, "index.html"), "utf8");
  const { bundle } = JSON.parse(page.match(/id="build"[^>]*>([^<]*)/)?.[1] ?? "");
  let rest = execFileSync("xz", ["-dc", join(dist, bundle.path)], { maxBuffer: Infinity });
  for (const [path, size] of bundle.files) {
    if (path === wanted) return rest.subarray(0, size);
    rest = rest.subarray(size);
  }
  throw new Error(`${wanted} is not in the site`);
}

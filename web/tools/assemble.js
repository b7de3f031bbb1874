// Makes dist/ from the page, the assets, the presets and the compiled game in the given folder.

import { createHash } from "node:crypto";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { bundle } from "./bundle.js";
import { dist, filesIn, quickSite, root } from "./files.js";
import { ON_DEMAND, writeFonts } from "./fonts.js";
import { pack } from "./pack.js";
import { reportSizes } from "./sizes.js";

const LIST_HEADING = `# The presets of this site, one file a line. To add one, put it in this folder and name it here.
# A file replaces the game's own level of the same name.
# A pack is one line for its .zip, or a line for each file of its folder, such as gift/1.ron.
`;

const PREVIEW = "preview.jpg";

/** @type {(from: string, to: string, wanted: (path: string) => boolean) => string[]} */
function copy(from, to, wanted) {
  const paths = filesIn(from).filter(wanted);
  for (const path of paths) cpSync(join(from, path), join(dist, to, path));
  return paths;
}

/** @param {string} folder */
function hashOf(folder) {
  const hash = createHash("sha256");
  for (const path of filesIn(folder)) hash.update(path).update(readFileSync(join(folder, path)));
  return hash.digest("hex").slice(0, 12);
}

/** @type {(source: string, blank: RegExp, value: unknown) => void} */
function fillIn(source, blank, value) {
  const text = readFileSync(join(root, source), "utf8");
  if (!blank.test(text)) throw new Error(`${source} has lost its blank, ${blank}`);
  writeFileSync(
    join(dist, basename(source)),
    text.replace(blank, () => JSON.stringify(value)),
  );
}

const compiled = process.argv[2];
// Named after its content, so that no cache can pair a wasm with another's bindings.
const folder = `game-${hashOf(compiled)}`;
const levels = join(root, "levels");

rmSync(dist, { recursive: true, force: true });
copy(compiled, folder, () => true);
copy(join(root, "web/page"), "", (path) => path !== "tsconfig.json" && !path.endsWith(".js"));
bundle(join(root, "web/page/main.js"), join(dist, "main.js"));
copy(join(root, "assets"), "assets", (path) => !/^(source|locales)\/|\.md$/.test(path));
cpSync(join(root, "assets/source/icon-512.png"), join(dist, "icon-512.png"));
cpSync(join(root, "web/node_modules/idb/LICENSE"), join(dist, "licence-idb.txt"));
await writeFonts(join(dist, "assets/fonts"));

const isBuiltInOnly = (path = "") => /^(campaign|covers|tutorial)\//.test(path);
const presets = copy(
  levels,
  "levels",
  (path) => /\.(ron|zip|png|jpe?g)$/i.test(path) && !isBuiltInOnly(path),
);
writeFileSync(join(dist, "levels/index.txt"), `${LIST_HEADING}${presets.join("\n")}\n`);

fillIn("web/page/index.html", /(?<=id="build"[^>]*>\s*)\{\}/, {
  folder,
  ...pack(folder),
  builtIn: filesIn(levels)
    .filter((path) => path.endsWith(".ron") && (isBuiltInOnly(path) || !path.includes("/")))
    .filter((path) => basename(path) !== "pack.ron")
    .map((path) => basename(path, ".ron")),
});
// Some chats fetch a preview's picture only from a whole address.
if (process.env.SITE_URL) {
  const page = join(dist, "index.html");
  const address = new URL(PREVIEW, process.env.SITE_URL.replace(/\/?$/, "/"));
  writeFileSync(page, readFileSync(page, "utf8").replace(`"${PREVIEW}"`, `"${address}"`));
}
fillIn("web/worker/service-worker.js", /(?<=const site = )\{.*\}/, {
  version: hashOf(dist),
  files: filesIn(dist).filter(
    (path) => !path.startsWith("levels/") && ![PREVIEW, ...ON_DEMAND].includes(path),
  ),
  onDemand: ON_DEMAND,
});

if (!quickSite && !reportSizes(dist)) process.exitCode = 1;

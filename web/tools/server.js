// A plain static host on this machine alone, for playing and for the tests.

import { once } from "node:events";
import { createReadStream, readFileSync, readdirSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, sep } from "node:path";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".jpg": "image/jpeg",
  ".js": "text/javascript",
  ".png": "image/png",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * @typedef {object} Hosting
 * @property {string} folder
 * @property {string} base the path under which it is served, with a slash at each end
 * @property {number} port or 0 for any that is free
 * @property {boolean} listsPresets as a development server would, and most hosts do not
 * @property {boolean} [gzips] as a host on the internet would
 */

/** @type {Map<string, Buffer>} */
const gzippedFiles = new Map();

/** @param {string} file */
function gzipped(file) {
  const content = gzippedFiles.get(file) ?? gzipSync(readFileSync(file));
  gzippedFiles.set(file, content);
  return content;
}

/** @type {(hosting: Hosting, request: import("node:http").IncomingMessage, response: import("node:http").ServerResponse) => void} */
function answer({ folder, base, listsPresets, gzips }, request, response) {
  const path = decodeURIComponent(new URL(request.url ?? "", "http://localhost").pathname);
  const file = join(folder, path.slice(base.length) || "index.html");
  if (!path.startsWith(base) || !file.startsWith(folder + sep)) throw new Error("outside the site");
  if (listsPresets) response.setHeader("server", "lianliankan");
  if (listsPresets && path === `${base}levels/`) {
    const links = readdirSync(file).map((name) => `<a href="${encodeURIComponent(name)}"></a>`);
    response.writeHead(200, { "content-type": TYPES[".html"] }).end(links.join("\n"));
    return;
  }
  const stats = statSync(file);
  if (!stats.isFile()) throw new Error("not a file");
  const etag = `"${stats.size}-${stats.mtimeMs}"`;
  const headers = {
    etag,
    "cache-control": "no-cache",
    "content-type": TYPES[extname(file)] ?? "application/octet-stream",
  };
  if (request.headers["if-none-match"] === etag) response.writeHead(304, headers).end();
  else if (gzips && !/\.(png|jpg|ogg|xz)$/.test(file))
    response.writeHead(200, { ...headers, "content-encoding": "gzip" }).end(gzipped(file));
  else
    createReadStream(file)
      .on("error", () => response.destroy())
      .pipe(response.writeHead(200, headers));
}

/** @param {Hosting} hosting */
export async function serve(hosting) {
  const server = createServer((request, response) => {
    try {
      answer(hosting, request, response);
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
  await once(server.listen(hosting.port, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, url: `http://localhost:${port}${hosting.base}` };
}

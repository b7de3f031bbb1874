// The page's scripts and the libraries that they use, as one file and so as one request.

import { buildSync } from "esbuild";

/** @type {(entry: string, outfile: string) => void} */
export function bundle(entry, outfile) {
  buildSync({
    entryPoints: [entry],
    outfile,
    bundle: true,
    format: "esm",
    target: "es2022",
    charset: "utf8",
    minifyWhitespace: true,
  });
}

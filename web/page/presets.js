// The presets and packs in the site's levels/ folder, which whoever hosts it may edit or add to.

import { build } from "./document.js";
import { MOST_FILE_BYTES, MOST_LEVEL_BYTES, bytesOf, isPicture, post } from "./inbox.js";
import { hasServiceWorker } from "./offline.js";
import { askedLevel, place } from "./place.js";

/** Servers known to list a folder. Asking any other may put a 404 in the console. */
const LISTING_SERVER = /^(SimpleHTTP|lianliankan)/;

/**
 * The game has its levels built in, so it starts without any file that does not arrive.
 * @param {string} name
 */
async function fetchFile(name) {
  try {
    const path = name.split("/").map(encodeURIComponent).join("/");
    const response = await fetch(`levels/${path}`, { cache: "no-cache" });
    // Some hosts answer for a missing file with their front page.
    const isPage = name !== "" && response.headers.get("content-type")?.includes("html");
    if (response.status !== 200 || isPage) return undefined;
    return { content: await response.blob(), server: response.headers.get("server") ?? "" };
  } catch {
    return undefined;
  }
}

async function namesInListing() {
  const listing = (await (await fetchFile(""))?.content.text()) ?? "";
  const links = new DOMParser().parseFromString(listing, "text/html").querySelectorAll("a[href]");
  return [...links]
    .map((link) => link.getAttribute("href")?.split("/").pop() ?? "")
    .filter((name) => /\.(ron|zip)$/i.test(name))
    .map(
      (name) =>
        new URLSearchParams(`name=${name.replace(/[+&]/g, encodeURIComponent)}`).get("name") ??
        name,
    );
}

/** @type {(name: string, pack: string) => boolean} */
const isOfPack = (name, pack) =>
  name.startsWith(`${pack}/`) || [pack, `${pack}.zip`].includes(name);

async function presetNames() {
  const list = await fetchFile("index.txt");
  const names = ((await list?.content.text()) ?? "")
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line && !line.startsWith("#"))
    .map((line) =>
      /\.(ron|zip|chapter|framing)$/i.test(line) || isPicture(line) ? line : `${line}.ron`,
    );
  // The service worker turns a refusal into an empty answer, so through it any server can be asked.
  if (hasServiceWorker() || LISTING_SERVER.test(list?.server ?? "")) {
    names.push(...(await namesInListing()));
  }
  const asked = askedLevel ?? "";
  const known =
    build.builtIn.includes(asked) ||
    names.some((name) => name.endsWith(`/${asked}.ron`) || isOfPack(name, asked));
  if (/^[^./\\][^/\\]*$/.test(asked) && !known) names.push(`${asked}.ron`);
  return [...new Set(names)];
}

/** @param {string[]} names */
async function postTogether(names) {
  const read = async (name = "") => {
    const file = (await fetchFile(name))?.content;
    const most = isPicture(name) ? MOST_FILE_BYTES : MOST_LEVEL_BYTES;
    return { name, size: file?.size, bytes: file && (await bytesOf(name, file, most)) };
  };
  for (const { name, size, bytes } of await Promise.all(names.map(read))) {
    if (bytes) post("hosted", name, bytes, size);
    else console.warn(`levels/${name} could not be fetched`);
  }
}

/** @type {string[]} A first visit that goes straight to a built-in level needs no other before it. */
let putOff = [];

export const postPutOffPresets = () => postTogether(putOff.splice(0));

/** Archives and pictures can be large, so the start waits for them only if a link may lead there. */
export async function postPresets() {
  let names = await presetNames();
  const mayLeadThere = askedLevel && !build.builtIn.includes(askedLevel);
  if (askedLevel && !mayLeadThere && !hasServiceWorker() && place() === undefined) {
    const isAsked = (name = "") => `/${name}`.endsWith(`/${askedLevel}.ron`);
    putOff = names.filter((name) => !isAsked(name));
    names = names.filter(isAsked);
  }
  const canWait = (name = "") => !mayLeadThere && (isPicture(name) || /\.zip$/i.test(name));
  await postTogether(names.filter((name) => !canWait(name)));
  postTogether(names.filter(canWait));
}

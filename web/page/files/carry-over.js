// Version 0.1 kept the files in local storage. They are copied from there, and left in place for
// any tab that still runs it. What such a tab goes on to store is copied too.

import {
  isOfLibrary,
  newStamp,
  put,
  rangeOf,
  signatureOf,
  storedSignature,
  transact,
  unitOf,
} from "./database.js";
import { keepStray } from "./strays.js";

/**
 * What is known of a unit that was copied. It is stored in one transaction with the copy, so a
 * kill leaves both or neither, and what the player has deleted since does not come back.
 * @typedef {object} Carried
 * @property {Texts} texts as local storage had them
 * @property {string} home the unit that they went to
 * @property {string} signature of that unit, when they had arrived
 * @typedef {[name: string, text: string][]} Texts
 * @typedef {import("./database.js").Transaction} Transaction
 */

export const OLD_PREFIX = "lianliankan/";

/** @returns {Texts} */
function oldTexts() {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(OLD_PREFIX))
      .sort()
      .map((key) => [key.slice(OLD_PREFIX.length), localStorage.getItem(key) ?? ""]);
  } catch {
    // Blocked storage holds nothing.
    return [];
  }
}

/**
 * What is not text was stored as a NUL and base 64.
 * @param {string} text
 */
function bytesOf(text) {
  try {
    if (text.startsWith("\0"))
      return Uint8Array.from(atob(text.slice(1)), (it) => it.charCodeAt(0));
  } catch {
    // It is kept as it is, and the game will call it damaged.
  }
  return new TextEncoder().encode(text);
}

/** @returns {[name: string, bytes: Uint8Array][]} */
export const oldFiles = () => oldTexts().map(([name, text]) => [name, bytesOf(text)]);

/** @type {(transaction: Transaction, unit: string) => Promise<string>} */
async function freeUnitLike(transaction, unit) {
  for (let number = 2; ; number++) {
    const numbered = unit.replace(/(\/|\.[^./]*)?$/, `-${number}$1`);
    if (!(await storedSignature(transaction, numbered))) return numbered;
  }
}

/** @type {(transaction: Transaction, unit: string, texts: Texts) => Promise<void>} */
async function carryUnit(transaction, unit, texts) {
  const known = await transaction.objectStore("carried").get(unit);
  if (known?.texts.flat().join("\n") === texts.flat().join("\n")) return;
  let { home, signature } = known ?? { home: unit, signature: "" };
  const isChangedHere = (await storedSignature(transaction, home)) !== signature;

  if (isChangedHere && !isOfLibrary(unit)) {
    await keepStray(transaction, unit, bytesOf(texts[0][1]), known && bytesOf(known.texts[0][1]));
  } else {
    // Nobody but the player can tell which of two levels or packs is the better, so both stay.
    if (isChangedHere) home = await freeUnitLike(transaction, unit);
    await transaction.objectStore("files").delete(rangeOf(home));
    await transaction.objectStore("stamps").delete(rangeOf(home));
    const copies = texts.map(([name, text]) => ({
      name: home + name.slice(unit.length),
      stamp: newStamp(),
      bytes: bytesOf(text),
    }));
    await Promise.all(copies.map((copy) => put(transaction, copy.name, copy)));
    signature = signatureOf(copies.map(({ stamp }) => stamp));
  }
  await transaction.objectStore("carried").put({ texts, home, signature }, unit);
}

/** A unit that has gone from local storage stays here: any program on the site may have cleared it. */
export async function carryOver() {
  /** @type {Map<string, Texts>} */
  const units = new Map();
  for (const file of oldTexts())
    units.set(unitOf(file[0]), [...(units.get(unitOf(file[0])) ?? []), file]);
  if (units.size === 0) return;
  await transact(async (transaction) => {
    for (const [unit, texts] of units) await carryUnit(transaction, unit, texts);
  });
}

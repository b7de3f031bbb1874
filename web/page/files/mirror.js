// This tab's copy of what is stored, from which the game reads without waiting.

import { postOnce } from "../inbox.js";
import { carryOver, oldFiles } from "./carry-over.js";
import { ABSENT, isOfLibrary, newStamp, transact } from "./database.js";
import { finishJournals } from "./journal.js";

/** @typedef {import("./database.js").Version} Version */

/** @type {Map<string, Version>} */
export const mirror = new Map();
let isFromDatabase = false;
let hasGameRead = false;

/** Until it is, nothing may be stored, since the game has not seen what it would replace. */
export const isMirrorTrue = () => isFromDatabase;

/** @param {Iterable<[string, Version]>} versions */
export function noteStored(versions) {
  for (const [name, version] of versions) {
    if (version.bytes) mirror.set(name, version);
    else mirror.delete(name);
  }
}

/** @param {string[]} names of files that are no longer as the game last saw them */
export function tellGame(names) {
  if (names.some(isOfLibrary)) postOnce("stored", "levels/");
  if (!names.every(isOfLibrary)) postOnce("stored");
}

/** @type {(transaction: import("./database.js").Transaction) => Promise<Map<string, Version>>} */
async function differences(transaction) {
  const [files, stamps] = [transaction.objectStore("files"), transaction.objectStore("stamps")];
  const [names, stored] = await Promise.all([stamps.getAllKeys(), stamps.getAll()]);
  const found = new Map([...mirror.keys()].map((name) => [name, ABSENT]));
  const all = mirror.size === 0 ? await files.getAll() : undefined;
  await Promise.all(
    names.map(async (name, index) => {
      const stamp = stored[index];
      if (mirror.get(name)?.stamp === stamp) found.delete(name);
      else found.set(name, { stamp, bytes: all?.[index] ?? (await files.get(name)) });
    }),
  );
  return found;
}

/**
 * Takes in what other tabs have stored.
 * @param {unknown} [unlessEmpty] the error to give if the database is still empty
 */
export async function pull(unlessEmpty) {
  const found = await transact(differences);
  const isEmpty = [...found.values()].every((it) => it === ABSENT);
  if (unlessEmpty && isEmpty && !isFromDatabase) throw unlessEmpty;
  noteStored(found);
  isFromDatabase = true;
  if (hasGameRead) tellGame([...found.keys()]);
}

/** Likewise, once all that waits in local storage is in the database. */
export async function catchUp() {
  try {
    // With no room for those, the player must still see what is stored, and be able to delete it.
    const failure = await carryOver().catch((error) => error);
    await finishJournals();
    await pull(failure);
  } catch (error) {
    // What could not be carried over can at least be played on and exported.
    if (!hasGameRead)
      noteStored(oldFiles().map(([name, bytes]) => [name, { stamp: newStamp(), bytes }]));
    throw error;
  } finally {
    hasGameRead = true;
  }
}

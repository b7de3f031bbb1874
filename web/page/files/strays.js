// Progress that was stored in two places at once. Only the game can merge it, so the version that
// comes second waits under `strays/`, where src/profile/player/strays.rs finds it.

import { newStamp, put } from "./database.js";

export const PROFILE = "profile.json";
export const BACKUP = "profile.backup.json";

/**
 * @param {import("./database.js").Transaction} transaction
 * @param {string} name
 * @param {Uint8Array} bytes
 * @param {Uint8Array} [before] what its writer had started from, which shows what it changed
 */
export async function keepStray(transaction, name, bytes, before) {
  // The backup says the same as the profile.
  if (name === BACKUP) return;
  const folder = `strays/${newStamp()}`;
  await put(transaction, `${folder}/${name}`, { stamp: newStamp(), bytes });
  if (name === PROFILE && before)
    await put(transaction, `${folder}/before.json`, { stamp: newStamp(), bytes: before });
}

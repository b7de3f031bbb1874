// A page that is reloaded or closed takes its unfinished transactions with it. So progress that is
// on its way is also noted in local storage, which takes it at once, for the next page to finish.

import { newStamp, put, transact } from "./database.js";
import { PROFILE, keepStray } from "./strays.js";

/**
 * @typedef {object} Entry
 * @property {string} name
 * @property {string} stamp
 * @property {string} [text] none for a removal
 * @property {string[]} follows the stamps of the versions that it may replace
 * @property {string} [before] the profile that the tab had started from
 * @typedef {import("./database.js").Version} Version
 */

const PREFIX = "lianliankan-journal ";
const OWN_KEY = PREFIX + newStamp();

const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
/** @param {Uint8Array} [bytes] */
const textOf = (bytes) => bytes && decoder.decode(bytes);
/** @param {string} [text] */
const bytesOf = (text) => (text === undefined ? undefined : new TextEncoder().encode(text));

/** @param {{ name: string, version: Version, replaces: Version }[]} writes the earliest first */
export function noteInJournal(writes) {
  try {
    if (writes.length === 0) return localStorage.removeItem(OWN_KEY);
    /** @type {Map<string, Entry>} */
    const entries = new Map();
    for (const { name, version, replaces } of writes) {
      const earlier = entries.get(name) ?? {
        follows: [],
        before: name === PROFILE ? textOf(replaces.bytes) : undefined,
      };
      const follows = [...earlier.follows, replaces.stamp];
      const [{ stamp, bytes }, { before }] = [version, earlier];
      entries.set(name, { name, stamp, text: textOf(bytes), follows, before });
    }
    localStorage.setItem(OWN_KEY, JSON.stringify([...entries.values()]));
  } catch {
    // Local storage may be blocked or full. The transaction goes ahead all the same.
  }
}

/** @returns {{ key: string, text: string }[]} */
function journalsOfOthers() {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX) && key !== OWN_KEY)
      .map((key) => ({ key, text: localStorage.getItem(key) ?? "[]" }));
  } catch {
    return [];
  }
}

/** @type {(transaction: import("./database.js").Transaction, entry: Entry) => Promise<void>} */
async function finish(transaction, { name, stamp, text, follows, before }) {
  const stored = (await transaction.objectStore("stamps").get(name)) ?? "";
  const bytes = bytesOf(text);
  if (stored === stamp) return;
  if (follows.includes(stored)) await put(transaction, name, { stamp, bytes });
  else if (bytes) await keepStray(transaction, name, bytes, bytesOf(before));
}

/** A journal's tab may still be alive. It then finds its work done, which does no harm. */
export async function finishJournals() {
  for (const { key, text } of journalsOfOthers()) {
    await transact(async (transaction) => {
      for (const entry of JSON.parse(text)) await finish(transaction, entry);
    }).then(
      () => localStorage.getItem(key) === text && localStorage.removeItem(key),
      // It waits for the next start, and holds up no other.
      () => {},
    );
  }
}

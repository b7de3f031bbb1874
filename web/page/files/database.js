// The game's files in IndexedDB, which all tabs of a site share.

import { openDB } from "idb";

/**
 * A stamp tells one writing of a file from every other. Stamps have a store of their own, so that
 * a tab can see what has changed without reading every picture.
 * @typedef {object} Schema
 * @property {{ key: string, value: Uint8Array }} files
 * @property {{ key: string, value: string }} stamps
 * @property {{ key: string, value: import("./carry-over.js").Carried }} carried
 * @typedef {import("idb").IDBPDatabase<Schema>} Database
 * @typedef {import("idb").IDBPTransaction<Schema, typeof STORES, "readwrite">} Transaction
 * @typedef {{ stamp: string, bytes?: Uint8Array }} Version of a file; without bytes, its absence
 */

const STORES = /** @type {["files", "stamps", "carried"]} */ (["files", "stamps", "carried"]);
/** Some browsers leave a request to open unanswered, and the game has to start all the same. */
const OPENING_PATIENCE_MS = 10_000;

/** @type {Version} */
export const ABSENT = { stamp: "" };

const tab = crypto.getRandomValues(new Uint32Array(2)).join("-");
let stampsMade = 0;

export const newStamp = () => `${tab}-${++stampsMade}`;

/**
 * What is changed, and so can clash, as one: a pack, a set of pictures, or any other single file.
 * @param {string} name
 */
export const unitOf = (name) => name.match(/^(levels|tiles)\/[^/]+\//)?.[0] ?? name;

/**
 * Whether it belongs to the player's levels, packs or pictures. All else is progress.
 * @param {string} name
 */
export const isOfLibrary = (name) => /^(levels|tiles)\//.test(name);

/** @param {string} unit */
export const rangeOf = (unit) =>
  IDBKeyRange.bound(unit, unit.endsWith("/") ? `${unit}\uffff` : unit);

/**
 * Equal only if nothing in the unit was written or removed in between.
 * @param {string[]} stamps of a unit's files
 */
export const signatureOf = (stamps) => [...stamps].sort().join();

/** @type {(transaction: Transaction, unit: string) => Promise<string>} */
export const storedSignature = async (transaction, unit) =>
  signatureOf(await transaction.objectStore("stamps").getAll(rangeOf(unit)));

/** @type {(transaction: Transaction, name: string, version: Version) => Promise<unknown>} */
export function put(transaction, name, { stamp, bytes }) {
  const [files, stamps] = [transaction.objectStore("files"), transaction.objectStore("stamps")];
  // A removal writes nothing, because a full storage would refuse that.
  return Promise.all(
    bytes
      ? [files.put(bytes, name), stamps.put(stamp, name)]
      : [files.delete(name), stamps.delete(name)],
  );
}

/** @type {Promise<Database> | undefined} */
let connection;

function disconnect() {
  connection?.then((database) => database.close()).catch(() => {});
  connection = undefined;
}

/** @returns {Promise<Database>} */
async function open() {
  try {
    /** @type {Promise<Database>} */
    const opened = openDB("lianliankan", 1, {
      upgrade: (database) => STORES.forEach((store) => database.createObjectStore(store)),
      blocking: disconnect,
      terminated: disconnect,
    });
    /** @type {Promise<never>} */
    const impatience = new Promise((_, reject) =>
      setTimeout(reject, OPENING_PATIENCE_MS, new DOMException("no answer", "TimeoutError")),
    );
    return await Promise.race([opened, impatience]);
  } catch (error) {
    // Each browser has its own name for being switched off.
    const { name } = /** @type {Error} */ (error);
    if (["QuotaExceededError", "TimeoutError", "VersionError"].includes(name)) throw error;
    throw new DOMException(String(error), "SecurityError");
  }
}

/**
 * Does the work whole or not at all, and while no other tab writes. It ends once all is on disk.
 * @template T
 * @param {(transaction: Transaction) => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function transact(work) {
  /** @type {Transaction | undefined} */
  let transaction;
  try {
    const database = await (connection ??= open());
    transaction = database.transaction(STORES, "readwrite", { durability: "strict" });
    const [result] = await Promise.all([work(transaction), transaction.done]);
    return result;
  } catch (error) {
    const cause = transaction?.error ?? error;
    try {
      transaction?.abort();
    } catch {
      // It has failed by itself.
    }
    // Safari can lose a connection without a word, so the next attempt makes a new one.
    disconnect();
    throw cause;
  }
}

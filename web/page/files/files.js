// The game's files. It sees a change at once, and hears later whether that was stored. A change is
// stored only if no other tab has touched the same units meanwhile; otherwise it is taken back.

import { post } from "../inbox.js";
import { OLD_PREFIX } from "./carry-over.js";
import {
  ABSENT,
  isOfLibrary,
  newStamp,
  put,
  signatureOf,
  storedSignature,
  transact,
  unitOf,
} from "./database.js";
import { noteInJournal } from "./journal.js";
import { catchUp, isMirrorTrue, mirror, noteStored, pull, tellGame } from "./mirror.js";

/**
 * @typedef {import("./database.js").Version} Version
 * @typedef {(error?: Error) => void} Listener
 * @typedef {object} Batch one transaction
 * @property {boolean} isOfLibrary
 * @property {boolean} isUnderWay
 * @property {{ name: string, version: Version, replaces: Version }[]} writes
 * @property {Map<string, string>} expected the signature that each unit must still have
 * @property {Listener[]} listeners
 */

/** A tab of version 0.1 writes a pack file by file. */
const OLD_TAB_QUIET_MS = 300;

/** @type {Batch[]} not yet stored, the earliest first */
let batches = [];
/** @type {Map<string, Version>} what they will leave */
let waiting = new Map();
/** @type {Promise<unknown>} */
let lastTurn = Promise.resolve();
/** @type {Error | undefined} */
let openingFailure;
const otherTabs = new BroadcastChannel("lianliankan-files");

/**
 * One thing at a time uses the database, so that the mirror follows it in order.
 * @param {() => Promise<unknown>} work
 */
const inTurn = (work) => (lastTurn = lastTurn.then(work).catch(() => {}));

/** @param {Batch[]} some */
const writesOf = (some) => some.flatMap(({ writes }) => writes);
const progress = () => batches.filter((batch) => !batch.isOfLibrary);

/** @param {Batch[]} some */
const latestOf = (some) => new Map(writesOf(some).map(({ name, version }) => [name, version]));

/** @param {string} name */
const versionOf = (name) => waiting.get(name) ?? mirror.get(name) ?? ABSENT;

/** @param {string} prefix */
function namesFrom(prefix) {
  const names = new Set([...mirror.keys(), ...waiting.keys()]);
  return [...names].filter((name) => name.startsWith(prefix) && versionOf(name).bytes);
}

/** @param {string} name */
export const readFile = (name) => versionOf(name).bytes;

/** @param {string} folder */
export const listFiles = (folder) =>
  namesFrom(`${folder}/`).map((name) => name.slice(folder.length + 1));

/** @param {Batch} batch */
async function commit(batch) {
  if (!isMirrorTrue()) await catchUp();
  const latest = latestOf([batch]);
  const isStored = await transact(async (transaction) => {
    const holds = async (/** @type {[string, string]} */ [unit, signature]) =>
      (await storedSignature(transaction, unit)) === signature;
    if ((await Promise.all([...batch.expected].map(holds))).includes(false)) return false;
    await Promise.all([...latest].map(([name, version]) => put(transaction, name, version)));
    return true;
  });
  if (!isStored) {
    await pull();
    throw new DOMException("another tab has changed the same file", "Overtaken");
  }
  noteStored(latest);
  otherTabs.postMessage("stored");
}

/**
 * A connection may have been lost. And in a private window Chromium goes on counting a pack that it
 * has refused, until something is removed, even a file that is not there.
 * @type {(batch: Batch, error: Error) => Promise<void>}
 */
async function tryAgain(batch, error) {
  if (error.name === "Overtaken") throw error;
  await transact((transaction) => put(transaction, "", ABSENT));
  await commit(batch);
}

/**
 * Later progress was worked out from what has failed. A later removal may be the second half of a
 * move, and must not take the only copy.
 * @type {(failed: Batch, later: Batch) => boolean}
 */
const fallsWith = (failed, later) =>
  later.isOfLibrary === failed.isOfLibrary &&
  (!later.isOfLibrary || later.writes.some(({ version }) => version === ABSENT));

/** @param {Batch} batch */
async function store(batch) {
  if (!batches.includes(batch)) return;
  batch.isUnderWay = true;
  const error = await commit(batch)
    .catch((error) => tryAgain(batch, error))
    .catch((/** @type {Error} */ error) => error);
  const settled = batches.filter((it) => it === batch || (error && fallsWith(batch, it)));
  batches = batches.filter((it) => !settled.includes(it));
  waiting = latestOf(batches);
  const listeners = settled.flatMap((it) => it.listeners);
  if (error && batch.isOfLibrary) {
    tellGame(writesOf(settled).map(({ name }) => name));
    if (listeners.length === 0) post("unstored", error.name);
  }
  for (const listener of listeners) listener(error ?? undefined);
  if (!batch.isOfLibrary) noteInJournal(writesOf(progress()));
}

/** @param {boolean} isOfLibrary */
function batchFor(isOfLibrary) {
  // A pack that finds no room must not keep out anything else, so only progress travels together.
  const open = isOfLibrary ? undefined : progress().find((batch) => !batch.isUnderWay);
  if (open) return open;
  /** @type {Batch} */
  const batch = { isOfLibrary, isUnderWay: false, writes: [], expected: new Map(), listeners: [] };
  batches.push(batch);
  inTurn(() => store(batch));
  return batch;
}

let isJournalDue = false;

/** Once for all that a frame writes, and before the page can do anything else. */
function noteSoon() {
  if (isJournalDue) return;
  isJournalDue = true;
  queueMicrotask(() => {
    isJournalDue = false;
    noteInJournal(writesOf(progress()));
  });
}

/**
 * Writes and removes files, all of them or none.
 * @param {string[]} names
 * @param {(Uint8Array | undefined)[]} contents nothing for a removal
 */
export function changeFiles(names, contents) {
  const batch = batchFor(names.some(isOfLibrary));
  for (const unit of names.map(unitOf)) {
    if (batch.expected.has(unit)) continue;
    const inUnit = namesFrom(unit).filter((name) => unitOf(name) === unit);
    batch.expected.set(unit, signatureOf(inUnit.map((name) => versionOf(name).stamp)));
  }
  for (const [index, name] of names.entries()) {
    const bytes = contents[index];
    const version = bytes ? { stamp: newStamp(), bytes } : ABSENT;
    batch.writes.push({ name, version, replaces: versionOf(name) });
    waiting.set(name, version);
  }
  if (!batch.isOfLibrary) noteSoon();
}

/**
 * Tells how it went with all the changes to the library, or to progress, that are on their way.
 * @param {boolean} isOfLibrary
 * @param {Listener} listener called at once if there are none
 */
export function whenStored(isOfLibrary, listener) {
  const awaited = batches.filter((batch) => batch.isOfLibrary === isOfLibrary);
  if (awaited.length === 0) return listener();
  let left = awaited.length;
  /** @type {Error | undefined} */
  let failure;
  for (const { listeners } of awaited) {
    listeners.push((error) => {
      failure ??= error;
      if (--left === 0) listener(failure);
    });
  }
}

/** Why what is stored could not be read at the start. */
export const storageFailure = () => openingFailure;

/** Never fails: the game plays without its storage. */
export function openFiles() {
  const announce = () => otherTabs.postMessage("stored");
  const catchUpAndTell = () => inTurn(() => catchUp().then(announce));
  otherTabs.addEventListener("message", () => inTurn(isMirrorTrue() ? () => pull() : catchUp));
  let quiet = 0;
  addEventListener("storage", ({ key }) => {
    if (!key?.startsWith(OLD_PREFIX)) return;
    clearTimeout(quiet);
    quiet = setTimeout(catchUpAndTell, OLD_TAB_QUIET_MS);
  });
  // A tab that was frozen has heard nothing meanwhile, and one that was closed has left a journal.
  document.addEventListener("visibilitychange", () => document.hidden || catchUpAndTell());
  return inTurn(() => catchUp().then(announce, (error) => (openingFailure = error)));
}

// What tests do to a site's storage from outside the game.

/** @typedef {import("@playwright/test").Page} Page */

/**
 * Keeps every other transaction waiting, as a slow disk would, until the result is called.
 * @param {Page} page of a site whose database exists
 */
export async function holdDatabase(page) {
  await page.evaluate(async () => {
    const opening = indexedDB.open("lianliankan");
    await new Promise((opened) => (opening.onsuccess = opened));
    const stamps = opening.result.transaction("stamps", "readwrite").objectStore("stamps");
    Reflect.set(globalThis, "isHeld", true);
    await new Promise((begun) => {
      const ask = () => {
        if (Reflect.get(globalThis, "isHeld")) stamps.count().onsuccess = () => begun(ask());
      };
      ask();
    });
  });
  return () => page.evaluate(() => void Reflect.set(globalThis, "isHeld", false));
}

/**
 * Sets the browser's own quota for the page's site.
 * @type {(page: Page, bytes: number) => Promise<void>}
 */
export async function limitStorage(page, quotaSize) {
  const devtools = await page.context().newCDPSession(page);
  const { origin } = new URL(page.url());
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize });
}

/**
 * A file as the database has it, past the game's own copy.
 * @type {(page: Page, name: string) => Promise<Buffer>}
 */
export async function storedFile(page, name) {
  const bytes = await page.evaluate(async (name) => {
    const opening = indexedDB.open("lianliankan");
    await new Promise((opened) => (opening.onsuccess = opened));
    const reading = opening.result.transaction("files").objectStore("files").get(name);
    await new Promise((read) => (reading.onsuccess = read));
    opening.result.close();
    return [...(reading.result ?? [])];
  }, name);
  return Buffer.from(bytes);
}

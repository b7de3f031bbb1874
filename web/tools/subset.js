// Cuts a font down with HarfBuzz. Its ready-made wrappers cannot keep the missing-character box.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const WASM = createRequire(import.meta.url).resolve("harfbuzzjs/dist/harfbuzz-subset.wasm");

// From hb-blob.h and hb-subset.h.
const MEMORY_MODE_WRITABLE = 2;
const SETS_NAME_ID = 4;
const FLAGS_NO_HINTING = 0x01;
const FLAGS_NOTDEF_OUTLINE = 0x40;

/** The copyright, the licence and its address stay in each font. */
const KEPT_NAMES = [0, 13, 14];

/**
 * Each font gets an instance of its own, so nothing in it needs to be freed.
 * @param {string} file
 * @param {string} text the characters to keep
 */
export async function subset(file, text) {
  const { exports } = (await WebAssembly.instantiate(readFileSync(WASM))).instance;
  const hb = /** @type {Record<string, (...numbers: number[]) => number>} */ (exports);
  const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  hb._initialize();

  const font = readFileSync(file);
  const address = hb.malloc(font.length);
  new Uint8Array(memory.buffer).set(font, address);
  const blob = hb.hb_blob_create(address, font.length, MEMORY_MODE_WRITABLE, 0, 0);

  const input = hb.hb_subset_input_create_or_fail();
  hb.hb_subset_input_set_flags(input, FLAGS_NO_HINTING | FLAGS_NOTDEF_OUTLINE);
  for (const id of KEPT_NAMES) hb.hb_set_add(hb.hb_subset_input_set(input, SETS_NAME_ID), id);
  const characters = hb.hb_subset_input_unicode_set(input);
  for (const character of text) hb.hb_set_add(characters, character.codePointAt(0) ?? 0);

  const face = hb.hb_subset_or_fail(hb.hb_face_create(blob, 0), input);
  if (!face) throw new Error(`HarfBuzz could not cut down ${file}`);
  const cut = hb.hb_face_reference_blob(face);
  const [start, length] = [hb.hb_blob_get_data(cut, 0), hb.hb_blob_get_length(cut)];
  return new Uint8Array(memory.buffer, start, length);
}

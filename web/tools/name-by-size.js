// Puts each function's size in place of the start of the hash in its name, in the given wasm file.
// Sorted by name, the instances of one generic function then lie beside their nearest likenesses.

import { readFileSync, writeFileSync } from "node:fs";

const [HEADER_BYTES, CODE_SECTION, FUNCTION_NAMES] = [8, 10, 1];
const HASH = /::h[0-9a-f]{16}/;

/** Reads the numbers and the sized parts that a wasm file is made of. */
class Reader {
  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    this.at = 0;
  }

  number() {
    for (let value = 0, shift = 0; ; shift += 7) {
      const byte = this.bytes.readUInt8(this.at++);
      value += (byte & 0x7f) * 2 ** shift;
      if (byte < 0x80) return value;
    }
  }

  /** A view of the file's own bytes. */
  part() {
    const size = this.number();
    return this.bytes.subarray(this.at, (this.at += size));
  }

  /**
   * The first of the remaining sections with this number, and, for a custom one, this name.
   * @param {number} id
   * @param {string} [name]
   */
  section(id, name) {
    for (;;) {
      const [found, section] = [this.number(), new Reader(this.part())];
      if (found === id && (!name || section.part().toString() === name)) return section;
    }
  }
}

const path = process.argv[2];
const wasm = readFileSync(path);
const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm));
const imported = imports.filter(({ kind }) => kind === "function").length;

const file = new Reader(wasm.subarray(HEADER_BYTES));
const code = file.section(CODE_SECTION);
const sizes = Array.from({ length: code.number() }, () => code.part().length);
const names = file.section(0, "name").section(FUNCTION_NAMES);
for (let left = names.number(); left > 0; left--) {
  const [size, name] = [sizes[names.number() - imported], names.part()];
  const hash = name.toString("latin1").search(HASH);
  if (size && hash >= 0) name.write(size.toString(16).padStart(6, "0"), hash + "::h".length);
}
writeFileSync(path, wasm);

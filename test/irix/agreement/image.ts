import { DT } from "../../../src/formats/elf/dynamic.js";
import { parseElf } from "../../../src/formats/elf/file.js";
import { elfHash } from "../../../src/formats/elf/hash.js";
import { readSections } from "../../../src/formats/elf/sections.js";
import { loadAt, PT } from "../../../src/formats/elf/segments.js";

// Each field is [offset, size].
const layouts = {
  32: {
    header: { type: [16, 2], machine: [18, 2], entry: [24, 4], sections: [32, 4], flags: [36, 4] },
    segment: {
      type: [0, 4],
      offset: [4, 4],
      address: [8, 4],
      physical: [12, 4],
      fileSize: [16, 4],
      memorySize: [20, 4],
      flags: [24, 4],
      alignment: [28, 4],
    },
    tag: { tag: [0, 4], value: [4, 4] },
    symbol: {
      nameAt: [0, 4],
      value: [4, 4],
      size: [8, 4],
      info: [12, 1],
      other: [13, 1],
      section: [14, 2],
    },
    relocation: { address: [0, 4], symbol: [4, 3], type: [7, 1] },
  },
  64: {
    header: { type: [16, 2], machine: [18, 2], entry: [24, 8], sections: [40, 8], flags: [48, 4] },
    segment: {
      type: [0, 4],
      flags: [4, 4],
      offset: [8, 8],
      address: [16, 8],
      physical: [24, 8],
      fileSize: [32, 8],
      memorySize: [40, 8],
      alignment: [48, 8],
    },
    tag: { tag: [0, 8], value: [8, 8] },
    symbol: {
      nameAt: [0, 4],
      info: [4, 1],
      other: [5, 1],
      section: [6, 2],
      value: [8, 8],
      size: [16, 8],
    },
    relocation: { address: [0, 8], symbol: [8, 4], more: [12, 3], type: [15, 1] },
  },
};

/** A good big-endian ELF file in memory. Assigning to a field of an entry changes the bytes. */
export class Image {
  constructor(bytes) {
    this.bytes = Buffer.from(bytes);
    this.elf = parseElf("image", this.bytes);
    this.wordSize = this.elf.contents.wordSize;
    const { segmentTable } = this.elf.header;
    const { tag } = this.elf.dynamic;
    [this.header] = this.#table("header", 0, 1);
    this.segments = this.#table("segment", segmentTable.offset, segmentTable.count);
    this.loads = this.segments.filter(({ type }) => type === PT.LOAD);
    const { offset, fileSize } = this.segment("DYNAMIC");
    const pair = 2 * this.wordSize;
    const entries = this.#table("tag", offset, fileSize / pair);
    this.tags = entries.slice(0, entries.findIndex((entry) => entry.tag === DT.NULL) + 1);
    this.symbols = this.#table("symbol", this.offsetOf(tag("SYMTAB")), tag("MIPS_SYMTABNO"));
    this.relocations = tag("REL")
      ? this.#table("relocation", this.offsetOf(tag("REL")), tag("RELSZ") / pair)
      : [];
  }

  segment(name) {
    return this.segments.find(({ type }) => type === PT[name]);
  }

  section(wanted) {
    return readSections(this.elf).find(({ name }) => name === wanted);
  }

  tag(name) {
    if (!(name in DT)) throw new Error(`DT_${name} is unknown`);
    return this.tags.find(({ tag }) => tag === DT[name]);
  }

  symbol(name) {
    return this.symbols.find((symbol) => this.nameOf(symbol) === name);
  }

  nameOf({ nameAt }) {
    const start = this.offsetOf(this.tag("STRTAB").value) + nameAt;
    return this.bytes.toString("latin1", start, this.bytes.indexOf(0, start));
  }

  /** Overwrites a string of the dynamic string table with one that is no longer. */
  setString(at, text) {
    this.bytes.write(`${text}\0`, this.offsetOf(this.tag("STRTAB").value) + at, "latin1");
  }

  rename(from, to) {
    this.setString(this.symbol(from).nameAt, to);
    this.rehash();
  }

  /** Fills the hash table again, with at most as many buckets as it had. */
  rehash(buckets = this.word(this.tag("HASH").value, 4).value) {
    const slot = (index) => this.word(this.tag("HASH").value + 4 * index, 4);
    slot(0).value = buckets;
    for (let bucket = 0; bucket < buckets; bucket++) slot(2 + bucket).value = 0;
    this.symbols.forEach((symbol, index) => {
      const head = slot(2 + (elfHash(this.nameOf(symbol)) % buckets));
      slot(2 + buckets + index).value = index === 0 ? 0 : head.value;
      if (index > 0) head.value = index;
    });
  }

  /** The relocation of a pointer variable. */
  relocationOf(variable) {
    return this.relocations.find(({ address }) => address === this.symbol(variable).value);
  }

  /** Restores the order that rld needs, after relocations were given other symbols. */
  sortRelocations() {
    const sorted = this.relocations
      .map((entry) => ({ ...entry }))
      .sort((a, b) => a.symbol - b.symbol);
    sorted.forEach((entry, index) => Object.assign(this.relocations[index], entry));
  }

  gotSlot(index) {
    return this.word(this.tag("PLTGOT").value + index * this.wordSize);
  }

  gotSlotOf(symbol) {
    const globalIndex = this.symbols.indexOf(symbol) - this.tag("MIPS_GOTSYM").value;
    return this.gotSlot(this.tag("MIPS_LOCAL_GOTNO").value + globalIndex);
  }

  /** An entry whose one field, `value`, is the word at an address. */
  word(address, size = this.wordSize) {
    return this.#entry({ value: [0, size] }, this.offsetOf(address));
  }

  setCode(address, instructions) {
    instructions.forEach((word, index) => (this.word(address + 4 * index, 4).value = word));
  }

  offsetOf(address) {
    const load = loadAt(this.loads, address);
    return load.offset + address - load.address;
  }

  #table(kind, start, length) {
    const fields = layouts[this.elf.header.bits][kind];
    const size = Math.max(...Object.values(fields).map(([offset, width]) => offset + width));
    return Array.from({ length }, (_, index) => this.#entry(fields, start + index * size));
  }

  #entry(fields, start) {
    const entry = {};
    for (const [name, [offset, size]] of Object.entries(fields)) {
      const at = start + offset;
      Object.defineProperty(entry, name, {
        enumerable: true,
        get: () =>
          size === 8 ? Number(this.bytes.readBigUInt64BE(at)) : this.bytes.readUIntBE(at, size),
        set: (value) =>
          size === 8
            ? this.bytes.writeBigUInt64BE(BigInt(value), at)
            : this.bytes.writeUIntBE(value, at, size),
      });
    }
    return entry;
  }
}

/** Exchanges the contents of two entries. */
export function swap(a, b) {
  const first = { ...a };
  Object.assign(a, { ...b });
  Object.assign(b, first);
}

/** Changes every address in a file, as if it had been linked at another base. */
export function rebase(image, base) {
  const distance = base - image.loads[0].address;
  const move = (entry, field = "value") => entry[field] && (entry[field] += distance);
  for (let slot = 2; slot < image.tag("MIPS_LOCAL_GOTNO").value; slot++) move(image.gotSlot(slot));
  const gotSymbols = image.symbols.slice(image.tag("MIPS_GOTSYM").value);
  for (const symbol of gotSymbols) move(image.gotSlotOf(symbol));
  for (const relocation of image.relocations.slice(1)) {
    if (image.symbols[relocation.symbol].section !== 0) move(image.word(relocation.address));
    move(relocation, "address");
  }
  image.symbols.forEach((symbol) => move(symbol));
  const tags = [
    "REL",
    "SYMTAB",
    "STRTAB",
    "HASH",
    "INIT",
    "FINI",
    "PLTGOT",
    "MIPS_BASE_ADDRESS",
    "MIPS_OPTIONS",
    "MIPS_RLD_MAP",
  ];
  for (const name of tags) move(image.tag(name) ?? {});
  for (const segment of image.segments) {
    move(segment, "address");
    move(segment, "physical");
  }
  move(image.header, "entry");
  image.header.sections = 0;
}

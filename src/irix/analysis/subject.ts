import { EM_MIPS } from "../../formats/elf/architecture.js";
import { ElfError, orElfError } from "../../formats/elf/bytes.js";
import type { TagName } from "../../formats/elf/dynamic.js";
import { kindOfElf, type ElfFile, type Kind } from "../../formats/elf/file.js";
import { readHashTable, type HashTable } from "../../formats/elf/hash.js";
import { readRelocations, type Relocation } from "../../formats/elf/relocations.js";
import { readSections, type Section } from "../../formats/elf/sections.js";
import { loadAt, PF, PT, type Segment } from "../../formats/elf/segments.js";
import { isExported, readSymbols, type DynamicSymbol } from "../../formats/elf/symbols.js";

export const RHF = { QUICKSTART: 1, NOTPOT: 2, SGI_ONLY: 0x10 };

/** A file with all that the rules look at. A table that is absent or damaged is empty. */
export interface Subject {
  elf: ElfFile;
  kind: Kind;
  /** The file is for big-endian MIPS. Nothing else is read from any other file. */
  native: boolean;
  /** rld takes part in loading it. */
  dynamic: boolean;
  /** SGI's linker made it. */
  sgi: boolean;
  tag: (name: TagName) => number | undefined;
  loads: Segment[];
  sections: Section[];
  symbols: DynamicSymbol[];
  /** The symbols from this one on have a global GOT slot. */
  firstGotSymbol: number;
  relocations: Relocation[];
  hashTable: HashTable | undefined;
  damage: ElfError[];
}

export function examine(elf: ElfFile): Subject {
  const { tag } = elf.dynamic;
  const native = elf.header.machine === EM_MIPS && elf.header.byteOrder === "big";
  const damage: ElfError[] = [];
  const attempt = <Table>(read: () => Table): Table | undefined => {
    const table = native ? orElfError(read) : undefined;
    if (!(table instanceof ElfError)) return table;
    damage.push(table);
    return undefined;
  };

  const [table, count, hash] = [tag("SYMTAB"), tag("MIPS_SYMTABNO"), tag("HASH")];
  const symbols = table && count ? attempt(() => readSymbols(elf, table, count)) : undefined;
  return {
    elf,
    kind: kindOfElf(elf),
    native,
    dynamic: elf.segments.some(({ type }) => type === PT.DYNAMIC),
    sgi: ((tag("MIPS_FLAGS") ?? 0) & RHF.SGI_ONLY) !== 0,
    tag,
    loads: elf.segments.filter(({ type }) => type === PT.LOAD),
    sections: attempt(() => readSections(elf)) ?? [],
    symbols: symbols ?? [],
    firstGotSymbol: tag("MIPS_GOTSYM") ?? 0,
    relocations: attempt(() => readRelocations(elf)) ?? [],
    hashTable:
      symbols && hash ? attempt(() => readHashTable(elf, hash, symbols.length)) : undefined,
    damage,
  };
}

export function segmentOf({ elf }: Subject, type: number): Segment | undefined {
  return elf.segments.find((segment) => segment.type === type);
}

/** The index of the definition of a symbol that the file exports, or -1. */
export function exportIndex({ symbols }: Subject, name: string): number {
  return symbols.findIndex((symbol) => symbol.name === name && isExported(symbol));
}

/** Returns the names of those of the tags that the file has. */
export function tagsAmong({ tag }: Subject, ...names: TagName[]): string[] {
  return names.filter((name) => tag(name) !== undefined).map((name) => `DT_${name}`);
}

/** The addresses of the GOT that the dynamic section describes. */
export function primaryGot({ elf, tag }: Subject): Got | undefined {
  const tags = (["PLTGOT", "MIPS_LOCAL_GOTNO", "MIPS_GOTSYM", "MIPS_SYMTABNO"] as const).map(tag);
  if (tags.includes(undefined)) return undefined;
  const [start = 0, locals = 0, first = 0, count = 0] = tags;
  const globals = start + locals * elf.contents.wordSize;
  return { start, globals, end: globals + (count - first) * elf.contents.wordSize };
}

interface Got {
  start: number;
  globals: number;
  end: number;
}

/** What the file holds for the word at an address: 0 in .bss, undefined outside every segment. */
export function wordAt({ elf, loads }: Subject, address: number): number | undefined {
  const { wordSize } = elf.contents;
  const load = loadAt(loads, address, wordSize);
  if (!load) return undefined;
  const offset = address - load.address;
  return offset + wordSize <= load.contents.bytes.length ? load.contents.word(offset) : 0;
}

export function isWritable({ elf, loads }: Subject, address: number, size?: number): boolean {
  return ((loadAt(loads, address, size ?? elf.contents.wordSize)?.flags ?? 0) & PF.W) !== 0;
}

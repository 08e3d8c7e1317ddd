import { ElfError, Region, type Encoding } from "./bytes.js";

export const ET_EXEC = 2;
export const ET_DYN = 3;

const MAGIC = Buffer.from("\x7fELF", "latin1");
const classes: Record<number, Encoding["bits"]> = { 1: 32, 2: 64 };
const byteOrders: Record<number, Encoding["byteOrder"]> = { 1: "little", 2: "big" };
const otherFormats: [start: string, format: string][] = [
  ["#!", "a script"],
  ["MZ", "a Windows program"],
  ["!<arch>\n", "a static library"],
  ["BC\xc0\xde", "LLVM bitcode"],
  ["\xcf\xfa\xed\xfe", "a macOS program"],
];

export interface Header extends Encoding {
  osAbi: number;
  abiVersion: number;
  type: number;
  machine: number;
  entry: number;
  flags: number;
  segmentTable: TablePlace;
  sectionTable: TablePlace;
  /** The section that holds the names of sections. */
  sectionNames: number;
}

interface TablePlace {
  offset: number;
  entrySize: number;
  count: number;
}

export function hasElfMagic(bytes: Buffer): boolean {
  return bytes.subarray(0, MAGIC.length).equals(MAGIC);
}

/** The whole file, to be read in the class and byte order that it declares. */
export function identify(file: string, bytes: Buffer): Region {
  if (!hasElfMagic(bytes)) throw notElf(file, bytes);
  const bits = classes[bytes[4] ?? 0];
  const byteOrder = byteOrders[bytes[5] ?? 0];
  if (!bits || !byteOrder) {
    throw new ElfError(file, "truncated or damaged: it declares no ELF class and byte order");
  }
  return new Region(file, "the file", bytes, { bits, byteOrder });
}

export function readHeader(contents: Region): Header {
  const afterWords = 24 + 3 * contents.wordSize;
  const header = contents.part("the ELF header", 0, afterWords + 16);
  return {
    ...contents.encoding,
    osAbi: header.u8(7),
    abiVersion: header.u8(8),
    type: header.u16(16),
    machine: header.u16(18),
    entry: header.word(24),
    flags: header.u32(afterWords),
    segmentTable: {
      offset: header.word(24 + header.wordSize),
      entrySize: header.u16(afterWords + 6),
      count: header.u16(afterWords + 8),
    },
    sectionTable: {
      offset: header.word(24 + 2 * header.wordSize),
      entrySize: header.u16(afterWords + 10),
      count: header.u16(afterWords + 12),
    },
    sectionNames: header.u16(afterWords + 14),
  };
}

export function notElf(file: string, bytes: Buffer): ElfError {
  const start = bytes.toString("latin1", 0, 8);
  const format = start ? otherFormats.find(([magic]) => start.startsWith(magic))?.[1] : "empty";
  return new ElfError(
    file,
    `not an ELF file${format ? `: it is ${format}` : ""}`,
    "Give a file that the cross compiler has linked.",
  );
}

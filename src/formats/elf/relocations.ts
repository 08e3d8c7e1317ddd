import type { ElfFile } from "./file.js";
import { limits } from "./limits.js";
import { regionAt } from "./segments.js";

export const R_MIPS = {
  NONE: 0,
  32: 2,
  REL32: 3,
  64: 18,
  TLS_DTPMOD32: 38,
  TLS_DTPREL32: 39,
  TLS_DTPMOD64: 40,
  TLS_DTPREL64: 41,
  TLS_TPREL32: 47,
  TLS_TPREL64: 48,
  GLOB_DAT: 51,
  COPY: 126,
  JUMP_SLOT: 127,
  IRELATIVE: 128,
};

export interface Relocation {
  address: number;
  symbol: number;
  /** In n64, this is the first of the entry's three types. */
  type: number;
}

/** The DT_REL table of a big-endian MIPS file. */
export function readRelocations(elf: ElfFile): Relocation[] {
  const [address, size] = [elf.dynamic.tag("REL"), elf.dynamic.tag("RELSZ")];
  if (address === undefined || !size) return [];
  const table = regionAt(elf, "the relocation table", address, size);
  const { wordSize } = table;
  return table.table(2 * wordSize, limits.tableEntries, (at) => ({
    address: table.word(at),
    symbol: wordSize === 8 ? table.u32(at + 8) : table.u32(at + 4) >>> 8,
    type: table.u8(at + 2 * wordSize - 1),
  }));
}

import { dynamicStrings } from "./dynamic.js";
import type { ElfFile } from "./file.js";
import { limits } from "./limits.js";
import { regionAt } from "./segments.js";
import { stringReader } from "./strings.js";

export const STB = { LOCAL: 0, WEAK: 2 };
export const STT = { OBJECT: 1, FUNC: 2, TLS: 6 };
export const STV = { DEFAULT: 0, INTERNAL: 1, HIDDEN: 2 };

export interface DynamicSymbol {
  /** One character for each byte. */
  name: string;
  value: number;
  size: number;
  binding: number;
  type: number;
  /** st_other: the visibility, and MIPS flags above it. */
  other: number;
  defined: boolean;
}

export const symbolLayouts = {
  32: { size: 16, value: 4, extent: 8, info: 12, other: 13, section: 14 },
  64: { size: 24, value: 8, extent: 16, info: 4, other: 5, section: 6 },
};

export function readSymbols(elf: ElfFile, address: number, count: number): DynamicSymbol[] {
  const layout = symbolLayouts[elf.header.bits];
  const table = regionAt(elf, "the symbol table", address, count * layout.size);
  const nameAt = stringReader(dynamicStrings(elf, elf.dynamic.tag));
  return table.table(layout.size, limits.tableEntries, (at) => {
    const info = table.u8(at + layout.info);
    return {
      name: nameAt(table.u32(at)),
      value: table.word(at + layout.value),
      size: table.word(at + layout.extent),
      binding: info >> 4,
      type: info & 0xf,
      other: table.u8(at + layout.other),
      defined: table.u16(at + layout.section) !== 0,
    };
  });
}

export function visibilityOf({ other }: DynamicSymbol): number {
  return other & 3;
}

/** Whether other files can see the symbol. */
export function isVisible(symbol: DynamicSymbol): boolean {
  const visibility = visibilityOf(symbol);
  return symbol.binding !== STB.LOCAL && visibility !== STV.HIDDEN && visibility !== STV.INTERNAL;
}

export function isExported(symbol: DynamicSymbol): boolean {
  return symbol.defined && isVisible(symbol);
}

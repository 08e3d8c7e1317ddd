import type { Region } from "./bytes.js";
import type { ElfFile } from "./file.js";
import { limits } from "./limits.js";
import { stringReader } from "./strings.js";

export const SHT_PROGBITS = 1;
export const SHF_EXECINSTR = 4;
const SHN_XINDEX = 0xffff;

export interface Section {
  name: string;
  type: number;
  flags: number;
  address: number;
  offset: number;
  size: number;
}

/** The section headers, which no loader needs: a stripped file may have none. */
export function readSections({ contents, header }: ElfFile): Section[] {
  const { offset, entrySize, count } = header.sectionTable;
  if (offset === 0) return [];
  const word = contents.wordSize;
  if (entrySize !== 16 + 6 * word) {
    throw contents.damaged(`a section header has ${entrySize} bytes, not ${16 + 6 * word}`);
  }
  const part = (entries: number): Region =>
    contents.part("the section header table", offset, entries * entrySize);
  const [offsetAt, sizeAt, linkAt] = [8 + 2 * word, 8 + 3 * word, 8 + 4 * word];

  // Numbers too large for the ELF header are in the first section header.
  const table = part(count || part(1).word(sizeAt));
  const namesIndex = header.sectionNames === SHN_XINDEX ? table.u32(linkAt) : header.sectionNames;
  const names = namesIndex * entrySize;
  const nameAt =
    namesIndex === 0
      ? () => ""
      : stringReader(
          contents.part(
            "the table of section names",
            table.word(names + offsetAt),
            table.word(names + sizeAt),
          ),
        );
  return table.table(entrySize, limits.sections, (at) => ({
    name: nameAt(table.u32(at)),
    type: table.u32(at + 4),
    flags: table.word(at + 8),
    address: table.word(at + 8 + word),
    offset: table.word(at + offsetAt),
    size: table.word(at + sizeAt),
  }));
}

import { ElfError, orElfError, type Region } from "../../formats/elf/bytes.js";
import { limits } from "../../formats/elf/limits.js";
import { PT, regionAt } from "../../formats/elf/segments.js";
import { STT, symbolLayouts } from "../../formats/elf/symbols.js";
import type { Code } from "./code.js";
import { isJump } from "./instructions.js";
import { segmentOf, type Subject } from "./subject.js";

const SHT_SYMTAB = 2;
const SHN_MIPS_TEXT = 0xff01;
/** The usual index has version 1, and 32-bit offsets from the header. */
const USUAL_FRAME_INDEX = 0x011b033b;

/** A place that the file names. A size of 0 reaches to the next one. */
interface Mark {
  address: number;
  size: number;
  isData: boolean;
}

/**
 * The offsets, as [start, end), of what is surely instructions, since text can hold data too. That
 * is each function or label up to its last jump. irix/sim/loader/isa.cpp has the same rule.
 */
export function* functionsIn(subject: Subject, code: Code): Generator<[number, number]> {
  const { length } = code.words.bytes;
  const found = orElfError(() => symbolMarks(subject, code) ?? strippedMarks(subject));
  const marks = (found instanceof ElfError ? [] : found)
    .map((mark) => ({ ...mark, start: mark.address - code.address }))
    .filter(({ start }) => start >= 0 && start < length)
    .sort((a, b) => a.start - b.start || b.size - a.size);

  let covered = 0;
  for (const [index, { start, size, isData }] of marks.entries()) {
    if (start < covered) continue;
    covered = Math.min(length, size ? start + size : (marks[index + 1]?.start ?? length));
    if (isData || start % 4) continue;
    let last = covered - (covered % 4) - 4;
    while (last >= start && !isJump(code.words.u32(last))) last -= 4;
    if (last >= start) yield [start, Math.min(last + 8, length)];
  }
}

function symbolMarks({ elf, sections }: Subject, code: Code): Mark[] | undefined {
  const section = sections.find(({ type }) => type === SHT_SYMTAB);
  if (!section) return undefined;
  const layout = symbolLayouts[elf.header.bits];
  const table = elf.contents.part("the symbol table", section.offset, section.size);
  const symbols = table.table(layout.size, limits.tableEntries, (at): Mark[] => {
    const type = table.u8(at + layout.info) & 0xf;
    const home = table.u16(at + layout.section);
    if (type > STT.FUNC || (home !== code.section && home !== SHN_MIPS_TEXT)) return [];
    const [address, size] = [table.word(at + layout.value), table.word(at + layout.extent)];
    return [{ address, size, isData: type === STT.OBJECT }];
  });
  return symbols.flat();
}

/** Without a symbol table, the unwinding tables still give each compiled function. */
function strippedMarks(subject: Subject): Mark[] {
  const index = segmentOf(subject, PT.GNU_EH_FRAME);
  if (index?.contents.u32(0) !== USUAL_FRAME_INDEX) return [];
  const entries = index.contents.part("the unwinding index", 12, 8 * index.contents.u32(8));
  const addressAt = (table: Region, at: number): number => index.address + (table.u32(at) | 0);
  return entries.table(8, limits.tableEntries, (at) => ({
    address: addressAt(entries, at),
    size: regionAt(subject.elf, "an unwinding entry", addressAt(entries, at + 4), 16).u32(12),
    isData: false,
  }));
}

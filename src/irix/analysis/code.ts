import { hex, nameText } from "../../base/text.js";
import type { Region } from "../../formats/elf/bytes.js";
import { SHF_EXECINSTR, SHT_PROGBITS } from "../../formats/elf/sections.js";
import { PF } from "../../formats/elf/segments.js";
import type { Subject } from "./subject.js";

/** A stretch of instructions. */
export interface Code {
  address: number;
  /** The index of its section, or -1. */
  section: number;
  words: Region;
  /** An offset in it, as a disassembler would name the place. */
  place: (offset: number) => string;
}

/** The executable sections or, in a file that has none, the executable segments. */
export function codeOf({ elf, kind, sections, loads }: Subject): Code[] {
  const size = elf.contents.bytes.length;
  const executable = sections
    .map((each, section) => ({ ...each, section }))
    .filter(({ type, flags }) => type === SHT_PROGBITS && flags & SHF_EXECINSTR);
  const stretches =
    executable.length > 0
      ? executable
      : loads
          .filter(({ flags }) => flags & PF.X)
          .map((load) => ({ ...load, name: "", section: -1, size: load.contents.bytes.length }));

  // Hostile headers can name the same bytes any number of times, or bytes that are not there.
  let covered = 0;
  const code: Code[] = [];
  for (const { name, address, section, offset, ...each } of stretches.toSorted(
    (a, b) => a.offset - b.offset,
  )) {
    if (offset < covered || offset + each.size > size || each.size === 0) continue;
    covered = offset + each.size;
    code.push({
      address,
      section,
      words: elf.contents.part("code", offset, each.size - (each.size % 4)),
      place: (at) => (kind === "object" ? `${nameText(name)}+${hex(at)}` : hex(address + at)),
    });
  }
  return code;
}

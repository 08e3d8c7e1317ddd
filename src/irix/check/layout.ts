import { accessText, constantName } from "../../base/text.js";
import { kindOfElf, type ElfFile, type Kind } from "../../formats/elf/file.js";
import { PT } from "../../formats/elf/segments.js";

export interface Layout {
  file: string;
  kind: Kind;
  abi: string;
  isa: string | null;
  segments: LayoutSegment[];
}

export interface LayoutSegment {
  type: string;
  access: string;
  offset: number;
  address: number;
  fileSize: number;
  memorySize: number;
  alignment: number;
}

export function layoutOf(elf: ElfFile): Layout {
  return {
    file: elf.file,
    kind: kindOfElf(elf),
    abi: elf.abi,
    isa: elf.isa ?? null,
    segments: elf.segments.map(
      ({ type, flags, offset, address, contents, memorySize, alignment }) => ({
        type: constantName(PT, type),
        access: accessText(flags),
        offset,
        address,
        fileSize: contents.bytes.length,
        memorySize,
        alignment,
      }),
    ),
  };
}

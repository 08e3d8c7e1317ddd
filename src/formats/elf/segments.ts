import type { Region } from "./bytes.js";
import type { Header } from "./header.js";
import { limits } from "./limits.js";

export const PT = {
  NULL: 0,
  LOAD: 1,
  DYNAMIC: 2,
  INTERP: 3,
  NOTE: 4,
  PHDR: 6,
  TLS: 7,
  GNU_EH_FRAME: 0x6474e550,
  GNU_STACK: 0x6474e551,
  GNU_RELRO: 0x6474e552,
  MIPS_REGINFO: 0x70000000,
  MIPS_RTPROC: 0x70000001,
  MIPS_OPTIONS: 0x70000002,
  MIPS_ABIFLAGS: 0x70000003,
};

export const PF = { X: 1, W: 2, R: 4 };

export interface Segment {
  type: number;
  flags: number;
  address: number;
  offset: number;
  memorySize: number;
  alignment: number;
  /** The part of it that is in the file. */
  contents: Region;
}

const layouts = {
  32: { size: 32, flags: 24, offset: 4, address: 8, fileSize: 16, memorySize: 20, alignment: 28 },
  64: { size: 56, flags: 4, offset: 8, address: 16, fileSize: 32, memorySize: 40, alignment: 48 },
};

export function readSegments(file: Region, { bits, segmentTable }: Header): Segment[] {
  const { offset: tableOffset, entrySize, count } = segmentTable;
  if (count === 0) return [];
  const layout = layouts[bits];
  if (entrySize !== layout.size) {
    throw file.damaged(`a program header has ${entrySize} bytes, not ${layout.size}`);
  }
  const table = file.part("the program header table", tableOffset, count * entrySize);
  return table.table(entrySize, limits.segments, (at) => {
    const entry = table.part("a program header", at, entrySize);
    const type = entry.u32(0);
    const offset = entry.word(layout.offset);
    // No loader reads SGI's procedure table, and stripping leaves its header pointing at nothing.
    const fileSize = type === PT.MIPS_RTPROC ? 0 : entry.word(layout.fileSize);
    return {
      type,
      flags: entry.u32(layout.flags),
      address: entry.word(layout.address),
      offset,
      memorySize: entry.word(layout.memorySize),
      alignment: entry.word(layout.alignment),
      // An empty segment, such as one that is all .bss, may have any offset.
      contents: file.part(`segment ${at / entrySize}`, fileSize === 0 ? 0 : offset, fileSize),
    };
  });
}

/** The PT_LOAD whose memory holds a range of addresses. */
export function loadAt(segments: readonly Segment[], start: number, size = 1): Segment | undefined {
  return segments.find(
    ({ type, address, memorySize }) =>
      type === PT.LOAD && start >= address && start + size <= address + memorySize,
  );
}

/** The bytes of the file that a loader would find at an address. */
export function regionAt(
  { contents, segments }: { contents: Region; segments: readonly Segment[] },
  name: string,
  address: number,
  size: number,
): Region {
  const load = loadAt(segments, address);
  if (!load) throw contents.damaged(`${name} is in no loaded segment`);
  return load.contents.part(name, address - load.address, size);
}

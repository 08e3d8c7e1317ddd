import type { Region } from "./bytes.js";
import type { Header } from "./header.js";

export const PT_LOAD = 1;
export const PT_DYNAMIC = 2;
export const PT_INTERP = 3;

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
  return table.entries(entrySize).map((entry, index) => {
    const offset = entry.word(layout.offset);
    const fileSize = entry.word(layout.fileSize);
    return {
      type: entry.u32(0),
      flags: entry.u32(layout.flags),
      address: entry.word(layout.address),
      offset,
      memorySize: entry.word(layout.memorySize),
      alignment: entry.word(layout.alignment),
      // An empty segment, such as one that is all .bss, may have any offset.
      contents: file.part(`segment ${index}`, fileSize === 0 ? 0 : offset, fileSize),
    };
  });
}

/** The bytes that a loader would find at an address, or undefined where it maps none. */
export function regionAt(
  segments: readonly Segment[],
  name: string,
  address: number,
  size: number,
): Region | undefined {
  const load = segments.find(
    ({ type, address: start, contents }) =>
      type === PT_LOAD && address >= start && address - start < contents.bytes.length,
  );
  return load?.contents.part(name, address - load.address, size);
}

import { PT_DYNAMIC, regionAt, type Segment } from "./segments.js";

export const DT_NULL = 0;
export const DT_NEEDED = 1;
export const DT_STRTAB = 5;
export const DT_STRSZ = 10;
export const DT_SONAME = 14;
export const DT_RPATH = 15;
export const DT_RUNPATH = 29;

export interface DynamicEntry {
  tag: number;
  value: number;
}

export interface Dynamic {
  entries: DynamicEntry[];
  needed: string[];
  soname: string | undefined;
  rpath: string[];
  runpath: string[];
}

/** The dynamic section as a loader finds it. A static file has an empty one. */
export function readDynamic(segments: readonly Segment[]): Dynamic {
  const section = segments.find(({ type }) => type === PT_DYNAMIC)?.contents;
  if (!section) return { entries: [], needed: [], soname: undefined, rpath: [], runpath: [] };
  const all = section
    .entries(2 * section.wordSize)
    .map((entry) => ({ tag: entry.word(0), value: entry.word(section.wordSize) }));
  const end = all.findIndex(({ tag }) => tag === DT_NULL);
  if (end < 0) throw section.damaged("the dynamic section has no end");
  const entries = all.slice(0, end);

  const nameAt = (offset: number): string => {
    const [address = -1] = valuesOf(entries, DT_STRTAB);
    const [size = 0] = valuesOf(entries, DT_STRSZ);
    const strings = regionAt(segments, "the string table", address, size);
    if (!strings) throw section.damaged("the string table is in no loaded segment");
    return strings.text(offset);
  };
  const names = (tag: number): string[] => valuesOf(entries, tag).map(nameAt);
  const folders = (tag: number): string[] => names(tag).flatMap((list) => list.split(":"));
  return {
    entries,
    needed: names(DT_NEEDED),
    soname: names(DT_SONAME)[0],
    rpath: folders(DT_RPATH),
    runpath: folders(DT_RUNPATH),
  };
}

export function valuesOf(entries: readonly DynamicEntry[], tag: number): number[] {
  return entries.filter((entry) => entry.tag === tag).map(({ value }) => value);
}

import type { Region } from "./bytes.js";
import { limits } from "./limits.js";
import { PT, regionAt, type Segment } from "./segments.js";
import { pathAt } from "./strings.js";

export const DT = {
  NULL: 0,
  NEEDED: 1,
  PLTGOT: 3,
  HASH: 4,
  STRTAB: 5,
  SYMTAB: 6,
  RELA: 7,
  STRSZ: 10,
  SYMENT: 11,
  INIT: 12,
  FINI: 13,
  SONAME: 14,
  RPATH: 15,
  REL: 17,
  RELSZ: 18,
  JMPREL: 23,
  INIT_ARRAY: 25,
  FINI_ARRAY: 26,
  INIT_ARRAYSZ: 27,
  FINI_ARRAYSZ: 28,
  RUNPATH: 29,
  PREINIT_ARRAY: 32,
  PREINIT_ARRAYSZ: 33,
  RELR: 36,
  ANDROID_REL: 0x6000000f,
  GNU_HASH: 0x6ffffef5,
  VERSYM: 0x6ffffff0,
  FLAGS_1: 0x6ffffffb,
  VERDEF: 0x6ffffffc,
  VERNEED: 0x6ffffffe,
  MIPS_RLD_VERSION: 0x70000001,
  MIPS_FLAGS: 0x70000005,
  MIPS_BASE_ADDRESS: 0x70000006,
  MIPS_LOCAL_GOTNO: 0x7000000a,
  MIPS_SYMTABNO: 0x70000011,
  MIPS_GOTSYM: 0x70000013,
  MIPS_RLD_MAP: 0x70000016,
  MIPS_OPTIONS: 0x70000029,
  MIPS_PLTGOT: 0x70000032,
  MIPS_XHASH: 0x70000036,
};
export type TagName = keyof typeof DT;

export interface Dynamic {
  /** The value of a tag's first entry. */
  tag: (name: TagName) => number | undefined;
  needed: string[];
  soname: string | undefined;
  rpath: string[];
  runpath: string[];
}

/** The dynamic section as a loader finds it. A static file has an empty one. */
export function readDynamic(contents: Region, segments: readonly Segment[]): Dynamic {
  const section = segments.find(({ type }) => type === PT.DYNAMIC)?.contents;
  const values = section ? readEntries(section) : new Map<number, number[]>();
  const tag = (name: TagName): number | undefined => values.get(DT[name])?.[0];
  const paths = (name: TagName): string[] =>
    (values.get(DT[name]) ?? []).map((offset) =>
      pathAt(dynamicStrings({ contents, segments }, tag), offset),
    );
  // A loader reads one search path.
  const folders = (name: TagName): string[] => paths(name)[0]?.split(":") ?? [];
  return {
    tag,
    needed: paths("NEEDED"),
    soname: paths("SONAME")[0],
    rpath: folders("RPATH"),
    runpath: folders("RUNPATH"),
  };
}

export function dynamicStrings(file: Parameters<typeof regionAt>[0], tag: Dynamic["tag"]): Region {
  const [address, size] = [tag("STRTAB"), tag("STRSZ")];
  if (address === undefined || size === undefined) {
    throw file.contents.damaged("the dynamic section lacks DT_STRTAB or DT_STRSZ");
  }
  return regionAt(file, "the string table", address, size);
}

// SGI's PT_DYNAMIC goes on to cover the tables that follow, so only DT_NULL marks the end.
function readEntries(section: Region): Map<number, number[]> {
  const values = new Map<number, number[]>();
  const entrySize = 2 * section.wordSize;
  const end = Math.min(section.bytes.length, limits.dynamicEntries * entrySize);
  for (let at = 0; at + entrySize <= end; at += entrySize) {
    const tag = section.word(at);
    if (tag === DT.NULL) return values;
    values.set(tag, [...(values.get(tag) ?? []), section.word(at + section.wordSize)]);
  }
  throw section.damaged("the dynamic section has no end");
}

import { nameText } from "../../base/text.js";
import type { TagName } from "../../formats/elf/dynamic.js";
import { elfHash } from "../../formats/elf/hash.js";
import { isExported, symbolLayouts } from "../../formats/elf/symbols.js";
import { RHF, tagsAmong, type Subject } from "../analysis/subject.js";
import { disputed, inferred, measured, RELINK, reported, TOLERATED, type Rule } from "./rule.js";

const TABLE_TAGS: TagName[] = [
  "STRTAB",
  "SYMTAB",
  "PLTGOT",
  "MIPS_LOCAL_GOTNO",
  "MIPS_SYMTABNO",
  "MIPS_GOTSYM",
];
const OTHER_TAGS: TagName[] = [
  "STRSZ",
  "SYMENT",
  "MIPS_RLD_VERSION",
  "MIPS_FLAGS",
  "MIPS_BASE_ADDRESS",
];

const requiredTags: Rule = {
  id: "RLD-16",
  title: "The dynamic section has the tags that rld reads",
  faults: [
    {
      when: "A tag that describes the symbols or the GOT is missing.",
      severity: "error",
      effect: "rld crashes, or refuses the file.",
      fix: RELINK,
      evidence: measured("SGI's linker, GNU ld and LLD all write them."),
      *inFile(subject) {
        if (!subject.dynamic && subject.kind === "library") yield "there is no PT_DYNAMIC";
        yield* missing(subject, TABLE_TAGS);
      },
    },
    {
      when: "Another required tag is missing, or DT_MIPS_RLD_VERSION or DT_SYMENT has a wrong value.",
      severity: "error",
      effect: "rld may crash, or refuse the file.",
      fix: RELINK,
      evidence: reported(`atom needs them, and SGI's files have them all. ${TOLERATED}`),
      *inFile(subject) {
        const { tag, elf } = subject;
        yield* missing(subject, OTHER_TAGS);
        const values = [
          ["MIPS_RLD_VERSION", 1],
          ["SYMENT", symbolLayouts[elf.header.bits].size],
        ] as const;
        for (const [name, value] of values) {
          if ((tag(name) ?? value) !== value) yield `DT_${name} is ${tag(name)}, not ${value}`;
        }
      },
    },
    {
      when: "A file that SGI's linker did not make claims RHF_QUICKSTART.",
      severity: "warning",
      effect: "rld may trust bindings that were never made.",
      fix: RELINK,
      evidence: inferred("Only SGI's tools bind a file ahead of time."),
      *inFile(subject) {
        if (!subject.sgi && hasFlag(subject, RHF.QUICKSTART)) yield "RHF_QUICKSTART is set";
      },
    },
  ],
};

const hashTable: Rule = {
  id: "RLD-17",
  title: "Symbols are in a SysV hash table with a power of two of buckets",
  faults: [
    {
      when: "DT_HASH is missing, or a lookup in it misses an exported symbol.",
      severity: "error",
      effect: "rld crashes, or reports unresolvable symbols.",
      fix: "Link with --hash-style=sysv, and rename no symbol afterwards.",
      evidence: measured("rld reads no other kind of table."),
      *inFile({ dynamic, tag, symbols, hashTable }) {
        if (dynamic && tag("HASH") === undefined) yield "DT_HASH is missing";
        if (!hashTable) return;
        const { bucketOf, bucketCount } = hashTable;
        for (const [index, symbol] of symbols.entries()) {
          if (bucketOf[index] !== elfHash(symbol.name) % bucketCount && isExported(symbol)) {
            yield `${nameText(symbol.name)} is not in its bucket`;
          }
        }
      },
    },
    {
      when: "The bucket count is not a power of two, and RHF_NOTPOT is not set.",
      severity: "error",
      effect: "rld looks in the wrong buckets, and reports unresolvable symbols.",
      fix: RELINK,
      evidence: measured("Without the flag, rld masks a hash where it should divide."),
      inFile: (subject) => (hasFlag(subject, RHF.NOTPOT) ? [] : oddBucketCount(subject)),
    },
    {
      when: "The bucket count is not a power of two, with RHF_NOTPOT set.",
      severity: "warning",
      effect: "rld and dbx may miss symbols.",
      fix: RELINK,
      evidence: disputed(`atom says that they expect one; mogrix runs without. ${TOLERATED}`),
      inFile: (subject) => (hasFlag(subject, RHF.NOTPOT) ? oddBucketCount(subject) : []),
    },
  ],
};

const versions: Rule = {
  id: "RLD-18",
  title: "There is no GNU symbol versioning",
  faults: [
    {
      when: "The file has DT_VERSYM, DT_VERDEF or DT_VERNEED.",
      severity: "error",
      effect: "SIGSEGV in dlopen.",
      fix: `${RELINK} With another linker, use a version script that names no version.`,
      evidence: reported(`mogrix saw it on hardware. ${TOLERATED}`),
      inFile: (subject) => tagsAmong(subject, "VERSYM", "VERDEF", "VERNEED"),
    },
    {
      when: "The file has DT_FLAGS_1.",
      severity: "warning",
      effect: "dlopen may crash.",
      fix: "Link without -z now, -z nodelete and the like.",
      evidence: disputed(`mogrix removes the tag; no other port does. ${TOLERATED}`),
      inFile: (subject) => tagsAmong(subject, "FLAGS_1"),
    },
  ],
};

const searchPath: Rule = {
  id: "RLD-19",
  title: "The search path is in DT_RPATH, without $ORIGIN",
  faults: [
    {
      when: "DT_RUNPATH names a folder that DT_RPATH does not.",
      severity: "error",
      effect: "rld ignores DT_RUNPATH, and cannot map a library that is only there.",
      fix: "Link with --disable-new-dtags.",
      evidence: measured("atom and mogrix report the same of IRIX 6.5."),
      *inFile({ elf: { dynamic } }) {
        const searched = new Set(dynamic.rpath);
        for (const folder of dynamic.runpath) {
          if (!searched.has(folder)) yield `DT_RUNPATH has ${folder}`;
        }
      },
    },
    {
      when: "DT_RPATH uses $ORIGIN.",
      severity: "error",
      effect: "rld does not expand it, and cannot map a library that is only there.",
      fix: "Name the folder that the libraries have on the target.",
      evidence: measured("No port of IRIX 6.5 relies on $ORIGIN either."),
      inFile: ({ elf }) =>
        elf.dynamic.rpath
          .filter((folder) => /\$\{?ORIGIN/.test(folder))
          .map((folder) => `DT_RPATH has ${folder}`),
    },
  ],
};

function missing({ dynamic, tag }: Subject, names: TagName[]): string[] {
  return names
    .filter((name) => dynamic && tag(name) === undefined)
    .map((name) => `DT_${name} is missing`);
}

function hasFlag({ tag }: Subject, flag: number): boolean {
  return ((tag("MIPS_FLAGS") ?? 0) & flag) !== 0;
}

function oddBucketCount({ hashTable }: Subject): string[] {
  const count = hashTable?.bucketCount ?? 1;
  return count & (count - 1) ? [`there are ${count} buckets`] : [];
}

export const dynamicRules = [requiredTags, hashTable, versions, searchPath];

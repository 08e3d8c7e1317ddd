import { constantName, hex, nameText } from "../../base/text.js";
import { R_MIPS, type Relocation } from "../../formats/elf/relocations.js";
import { tagsAmong, type Subject } from "../analysis/subject.js";
import { measured, REBUILD, RELINK, type Rule } from "./rule.js";

export const TLS_TYPES = Object.entries(R_MIPS)
  .filter(([name]) => name.startsWith("TLS_"))
  .map(([, type]) => type);
const PLT_TYPES = [R_MIPS.COPY, R_MIPS.JUMP_SLOT];
const COVERED_TYPES = new Set([R_MIPS.NONE, R_MIPS.REL32, ...PLT_TYPES, ...TLS_TYPES]);

const relocationTypes: Rule = {
  id: "RLD-25",
  title: "Dynamic relocations are R_MIPS_REL32, in a REL table",
  faults: [
    {
      when: "The file has a RELA or packed table, or a relocation of another type.",
      severity: "error",
      effect: "rld leaves the word as it is, or stops.",
      fix: `${RELINK} Use no ifunc, and no --pack-dyn-relocs.`,
      evidence: measured("SGI's own files have no other type."),
      *inFile(subject) {
        yield* tagsAmong(subject, "RELA", "RELR", "ANDROID_REL");
        yield* relocationsOfType(subject, (type) => !COVERED_TYPES.has(type));
      },
    },
  ],
};

const noProcedureLinkage: Rule = {
  id: "RLD-26",
  title: "There is no PLT and no copy relocation",
  faults: [
    {
      when: "The file has a PLT, R_MIPS_JUMP_SLOT or R_MIPS_COPY.",
      severity: "error",
      effect: "SIGSEGV at the first call into a library. Copied variables stay zero.",
      fix: `${REBUILD} Another compiler needs -fPIC, for programs too.`,
      evidence: measured("atom and mogrix report the same of IRIX 6.5."),
      *inFile(subject) {
        yield* tagsAmong(subject, "JMPREL", "MIPS_PLTGOT");
        yield* relocationsOfType(subject, (type) => PLT_TYPES.includes(type));
      },
    },
  ],
};

export function* relocationsOfType(
  subject: Subject,
  wanted: (type: number) => boolean,
): Generator<string> {
  for (const relocation of subject.relocations) {
    if (!wanted(relocation.type)) continue;
    yield `R_MIPS_${constantName(R_MIPS, relocation.type)} at ${placeOf(subject, relocation)}`;
  }
}

/** A relocation's address, with the name of its symbol if it has one. */
export function placeOf({ symbols }: Subject, { address, symbol }: Relocation): string {
  const name = symbols[symbol]?.name;
  return name ? `${hex(address)} (${nameText(name)})` : hex(address);
}

export const relocationKindRules = [relocationTypes, noProcedureLinkage];

import { hex } from "../../base/text.js";
import { R_MIPS, type Relocation } from "../../formats/elf/relocations.js";
import { isVisible, STB } from "../../formats/elf/symbols.js";
import { isWritable, primaryGot, wordAt, type Subject } from "../analysis/subject.js";
import { placeOf } from "./relocation-kinds.js";
import { measured, RELINK, reported, TOLERATED, type Rule } from "./rule.js";

const NO_FLAG = `${RELINK} No flag of stock LLD or of GNU ld for Linux puts this right.`;
const ALSO_ON_HARDWARE = "atom and mogrix report the same of IRIX 6.5.";

/** What is wrong with a relocation, as the end of a sentence about its word. */
type Flaw = (subject: Subject, relocation: Relocation) => string | undefined;

const neverVisited: Flaw = ({ symbols, firstGotSymbol }, { symbol: index }) => {
  if (index === 0) return "has symbol index 0";
  const symbol = symbols[index];
  if (!symbol) return symbols.length > 0 ? `has symbol index ${index}, past the table` : undefined;
  return index < firstGotSymbol && isVisible(symbol)
    ? "names a global symbol that has no GOT slot"
    : undefined;
};

// An addend is any number, but one that takes a pointer nearer to 0 than to its symbol is no
// addend.
const addendOnly: Flaw = (subject, { symbol: index, address }) => {
  const symbol = subject.symbols[index];
  const word = symbol?.defined ? wordAt(subject, address) : undefined;
  if (!symbol || word === undefined) return undefined;
  const origin = symbol.binding === STB.LOCAL ? (subject.loads[0]?.address ?? 0) : symbol.value;
  const range = 2 ** subject.elf.header.bits;
  if (origin === 0 || Math.min(word, range - word) >= origin / 2) return undefined;
  return `holds ${hex(word)}, and the symbol is at ${hex(symbol.value)}`;
};

const nullEntry: Rule = {
  id: "RLD-27",
  title: "The first dynamic relocation is R_MIPS_NONE",
  faults: [
    {
      when: "Entry 0 of .rel.dyn is a real relocation.",
      severity: "error",
      effect: "rld skips it, so one pointer is wrong once the library has moved.",
      fix: RELINK,
      evidence: measured(ALSO_ON_HARDWARE),
      *inFile(subject) {
        const [first] = subject.relocations;
        if (first && first.type !== R_MIPS.NONE)
          yield `entry 0 relocates ${placeOf(subject, first)}`;
      },
    },
  ],
};

const namedSymbols: Rule = {
  id: "RLD-28",
  title: "A relocation names a local symbol, or a global one with a GOT slot",
  faults: [
    {
      when: "A relocation has symbol index 0, or names a global symbol that has no GOT slot.",
      severity: "error",
      effect:
        "rld ignores it. Once the library has moved, the pointer is stale: wrong data or SIGSEGV, with no message.",
      fix: NO_FLAG,
      evidence: measured(ALSO_ON_HARDWARE),
      inFile: (subject) => flawed(subject, neverVisited, outsideSecondaryGots(subject)),
    },
  ],
};

const linkTimeValues: Rule = {
  id: "RLD-29",
  title: "A word relocated against the file's own symbol holds the link-time address",
  faults: [
    {
      when: "The word holds only the addend, as glibc's loader wants it.",
      severity: "error",
      effect:
        "rld adds only the distance that the symbol has moved, so the pointer is null or tiny.",
      fix: NO_FLAG,
      evidence: measured(ALSO_ON_HARDWARE),
      inFile: (subject) => flawed(subject, addendOnly, outsideSecondaryGots(subject)),
    },
  ],
};

const sorted: Rule = {
  id: "RLD-30",
  title: "Dynamic relocations are sorted by symbol index",
  faults: [
    {
      when: "An entry has a lower symbol index than the one before it.",
      severity: "error",
      effect: "rld misses some entries: null pointers or SIGSEGV, with no message.",
      fix: RELINK,
      evidence: measured(ALSO_ON_HARDWARE),
      *inFile({ relocations }) {
        let previous = 0;
        for (const [index, { symbol, type }] of relocations.entries()) {
          // Linkers pad the end of the table with null entries.
          if (type === R_MIPS.NONE) continue;
          if (symbol < previous) yield `entry ${index} has symbol ${symbol}, after ${previous}`;
          previous = symbol;
        }
      },
    },
  ],
};

const writableTargets: Rule = {
  id: "RLD-31",
  title: "Relocated words are in a writable segment",
  faults: [
    {
      when: "A relocation's word is read-only, or in no segment. DT_TEXTREL does not help.",
      severity: "error",
      effect: "SIGSEGV inside rld.",
      fix: "Compile as PIC, and put pointers that are written in assembly in .data.",
      evidence: measured("SGI's and GNU's linkers keep such data in the writable segment."),
      inFile: (subject) =>
        flawed(subject, (_, { address }) =>
          isWritable(subject, address) ? undefined : "is not writable",
        ),
    },
  ],
};

const secondaryGots: Rule = {
  id: "RLD-32",
  title: "Relocations that fill further GOTs obey RLD-28 and RLD-29",
  faults: [
    {
      when: "A slot of a secondary GOT has a relocation that rld ignores or misreads.",
      severity: "error",
      effect: "SIGSEGV in code that uses that GOT.",
      fix: `${RELINK} Otherwise keep to one GOT, with -mxgot and a large --mips-got-size.`,
      evidence: measured(ALSO_ON_HARDWARE),
      inFile(subject) {
        const outside = outsideSecondaryGots(subject);
        const either: Flaw = (...site) => neverVisited(...site) ?? addendOnly(...site);
        return flawed(subject, either, (address) => !outside(address));
      },
    },
  ],
};

const alignedTargets: Rule = {
  id: "RLD-38",
  title: "Relocated words are naturally aligned",
  faults: [
    {
      when: "A relocation's word is not aligned to its size.",
      severity: "error",
      effect: "rld crashes.",
      fix: "Put no pointer in a packed structure that is initialised statically, and compile as PIC so that .eh_frame needs no relocation.",
      evidence: reported(`mogrix saw it on hardware. ${TOLERATED}`),
      inFile: (subject) =>
        flawed(subject, ({ elf }, { address }) =>
          address % elf.contents.wordSize ? "is not aligned" : undefined,
        ),
    },
  ],
};

function* flawed(
  subject: Subject,
  flaw: Flaw,
  wanted: (address: number) => boolean = () => true,
): Generator<string> {
  for (const relocation of subject.relocations) {
    if (relocation.type !== R_MIPS.REL32 || !wanted(relocation.address)) continue;
    const reason = flaw(subject, relocation);
    if (reason !== undefined) yield `the word at ${placeOf(subject, relocation)} ${reason}`;
  }
}

/** Only a section header shows where the GOTs end. Without one, RLD-28 and RLD-29 cover them. */
function outsideSecondaryGots(subject: Subject): (address: number) => boolean {
  const section = subject.sections.find(({ name }) => name === ".got");
  const start = primaryGot(subject)?.end ?? Infinity;
  const end = section ? section.address + section.size : 0;
  return (address) => address < start || address >= end;
}

export const relocationRules = [
  nullEntry,
  namedSymbols,
  linkTimeValues,
  sorted,
  writableTargets,
  secondaryGots,
  alignedTargets,
];

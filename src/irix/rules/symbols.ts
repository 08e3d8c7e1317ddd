import { hex, nameText } from "../../base/text.js";
import { exportIndex, isWritable, primaryGot, wordAt, type Subject } from "../analysis/subject.js";
import { disputed, measured, RELINK, reported, TOLERATED, type Rule } from "./rule.js";

const WITH_CRT1 = "Link with xtc's toolchain and its crt1.o.";

const symbolOrder: Rule = {
  id: "RLD-20",
  title: "The dynamic symbols from DT_MIPS_GOTSYM on match the GOT slot by slot",
  faults: [
    {
      when: "A global GOT slot holds another address than its symbol's.",
      severity: "error",
      effect: "rld pairs slots and symbols by position, and binds wrong addresses.",
      fix: `${RELINK} Let no tool reorder .dynsym afterwards.`,
      evidence: measured(
        "atom reports the same of IRIX 6.5. Local symbols may follow global ones, as GNU ld 2.19 to 2.26 write them: rld runs such files.",
      ),
      *inFile(subject) {
        // SGI's tools fill slots from other files.
        if (subject.sgi) return;
        const { symbols, firstGotSymbol, elf } = subject;
        const got = primaryGot(subject);
        for (const [index, { name, defined, value }] of symbols.entries()) {
          if (!got || index < firstGotSymbol || !defined) continue;
          const slot = wordAt(
            subject,
            got.globals + (index - firstGotSymbol) * elf.contents.wordSize,
          );
          if (slot && slot !== value) {
            yield `${nameText(name)} is at ${hex(value)}, but its GOT slot holds ${hex(slot)}`;
          }
        }
      },
    },
  ],
};

const globalOffsetTable: Rule = {
  id: "RLD-21",
  title: "The GOT has its local slots, then one for each symbol from DT_MIPS_GOTSYM on",
  faults: [
    {
      when: "The counts contradict each other, or the GOT that they describe is not writable memory.",
      severity: "error",
      effect: "rld writes outside the GOT, and crashes or corrupts data.",
      fix: RELINK,
      evidence: measured("GNU binutils describes the same layout."),
      *inFile(subject) {
        const got = primaryGot(subject);
        if (!got) return;
        if (got.globals === got.start) yield "DT_MIPS_LOCAL_GOTNO is 0, but slot 0 is rld's";
        if (got.end < got.globals) yield "DT_MIPS_GOTSYM is above DT_MIPS_SYMTABNO";
        else if (!isWritable(subject, got.start, got.end - got.start)) {
          yield `the GOT, ${hex(got.start)} to ${hex(got.end)}, is not inside a writable segment`;
        }
      },
    },
  ],
};

const startSymbols: Rule = {
  id: "RLD-22",
  title: "A program exports __start, __Argc, __Argv and __rld_obj_head",
  faults: [
    {
      when: "__Argc or __Argv is exported without a global GOT slot.",
      severity: "error",
      effect: "SIGSEGV before main.",
      fix: `${RELINK} With another linker, -E causes it.`,
      evidence: measured("IDO 7.1's rld crashes; that of IRIX 5.3 does not."),
      *inFile(subject) {
        if (subject.kind !== "program") return;
        for (const name of ["__Argc", "__Argv"]) {
          const index = exportIndex(subject, name);
          if (index >= 0 && index < subject.firstGotSymbol) yield `${name} has no GOT slot`;
        }
      },
    },
    {
      when: "__rld_obj_head is not exported.",
      severity: "error",
      effect: "System libraries such as libC.so.2 and libGLcore.so find it unresolvable.",
      fix: WITH_CRT1,
      evidence: reported(`mogrix saw it on hardware, and atom exports it too. ${TOLERATED}`),
      inFile: (subject) => unexported(subject, "__rld_obj_head"),
    },
    {
      when: "__start, __Argc or __Argv is not exported.",
      severity: "warning",
      effect: "rld may fail as the program starts.",
      fix: WITH_CRT1,
      evidence: disputed(`atom needs them; mogrix works without. ${TOLERATED}`),
      inFile: (subject) => unexported(subject, "__start", "__Argc", "__Argv"),
    },
  ],
};

const objectList: Rule = {
  id: "RLD-23",
  title: "DT_MIPS_RLD_MAP is the address of __rld_obj_head",
  faults: [
    {
      when: "DT_MIPS_RLD_MAP is missing, or is another address.",
      severity: "error",
      effect:
        "The list of loaded objects seems empty, so unwinders that walk it fail. If the address is not writable, rld crashes.",
      fix: RELINK,
      evidence: reported("atom depends on it, and SGI's programs have it."),
      *inFile(subject) {
        if (subject.kind !== "program") return;
        const map = subject.tag("MIPS_RLD_MAP");
        const head = subject.symbols[exportIndex(subject, "__rld_obj_head")]?.value;
        if (map && !isWritable(subject, map)) yield `DT_MIPS_RLD_MAP, ${hex(map)}, is not writable`;
        else if (head !== undefined && map !== head) {
          const value = map === undefined ? "missing" : hex(map);
          yield `DT_MIPS_RLD_MAP is ${value}, and __rld_obj_head is at ${hex(head)}`;
        }
      },
    },
  ],
};

const heapStart: Rule = {
  id: "RLD-24",
  title: "A program exports _end",
  faults: [
    {
      when: "_end is not exported.",
      severity: "error",
      effect: "libc starts its heap there, so rld stops: this executable has unresolvable symbols.",
      fix: RELINK,
      evidence: measured("atom reports the same of IRIX 6.5."),
      inFile: (subject) => unexported(subject, "_end"),
    },
  ],
};

function unexported(subject: Subject, ...names: string[]): string[] {
  if (subject.kind !== "program" || subject.symbols.length === 0) return [];
  return names
    .filter((name) => exportIndex(subject, name) < 0)
    .map((name) => `${name} is not exported`);
}

export const symbolRules = [symbolOrder, globalOffsetTable, startSymbols, objectList, heapStart];

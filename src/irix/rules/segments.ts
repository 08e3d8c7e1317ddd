import { accessText, constantName, hex } from "../../base/text.js";
import { loadAt, PF, PT } from "../../formats/elf/segments.js";
import { segmentOf, type Subject } from "../analysis/subject.js";
import { disputed, measured, RELINK, reported, TOLERATED, type Rule } from "./rule.js";

const HEADER_ORDER = [PT.PHDR, PT.INTERP, PT.MIPS_OPTIONS, PT.MIPS_REGINFO, PT.DYNAMIC, PT.LOAD];

const twoLoads: Rule = {
  id: "RLD-07",
  title: "A shared library has two PT_LOADs: code, then data",
  faults: [
    {
      when: "A library has other than two PT_LOADs, or its second is not writable.",
      severity: "error",
      effect: "SIGSEGV inside rld, or corrupt memory after dlopen.",
      fix: `${RELINK} Another linker needs --no-rosegment and -z norelro, and no -z separate-code.`,
      evidence: measured(
        "mogrix saw it on hardware. SGI's o32 rld crashes only if a later one is read-only.",
      ),
      *inFile({ kind, loads }) {
        if (kind !== "library" || (loads.length === 2 && (loads[1]?.flags ?? 0) & PF.W)) return;
        yield `its PT_LOADs are ${loads.map(({ flags }) => accessText(flags)).join(", ") || "missing"}`;
      },
    },
  ],
};

const firstLoad: Rule = {
  id: "RLD-08",
  title: "The first PT_LOAD is executable, starts the file, and holds rld's tables",
  faults: [
    {
      when: "The first PT_LOAD is not executable, or not at offset 0.",
      severity: "error",
      effect: "rld takes it for the text: SIGSEGV, or wrong values with no message.",
      fix: `${RELINK} Stock LLD needs --no-rosegment.`,
      evidence: measured("Stock LLD starts with a read-only segment."),
      *inFile({ dynamic, loads: [first] }) {
        if (!dynamic || !first) return;
        if (!(first.flags & PF.X)) yield `the first PT_LOAD is ${accessText(first.flags)}`;
        if (first.offset !== 0) yield `the first PT_LOAD is at offset ${hex(first.offset)}`;
      },
    },
    {
      when: "The dynamic section, or a table that it names, is outside the first PT_LOAD.",
      severity: "warning",
      effect: "An unwinder or a debugger may not find the tables.",
      fix: RELINK,
      evidence: disputed(
        "SGI's linker and atom put them all there; no failure of rld is recorded.",
      ),
      *inFile(subject) {
        const tables = (["HASH", "SYMTAB", "STRTAB", "REL"] as const).map(
          (name) => [`DT_${name}`, subject.tag(name)] as const,
        );
        const dynamic = ["PT_DYNAMIC", segmentOf(subject, PT.DYNAMIC)?.address] as const;
        for (const [name, address] of [dynamic, ...tables]) {
          if (address && loadAt(subject.loads.slice(1), address)) {
            yield `${name} is at ${hex(address)}, in a later segment`;
          }
        }
      },
    },
  ],
};

const headerOrder: Rule = {
  id: "RLD-09",
  title: "Program headers come in SGI's order",
  faults: [
    {
      when: "The order is not PHDR, INTERP, MIPS_OPTIONS, MIPS_REGINFO, DYNAMIC, LOAD.",
      severity: "warning",
      effect: "No symptom is recorded.",
      fix: RELINK,
      evidence: disputed(`atom says that rld wants it; mogrix works without. ${TOLERATED}`),
      *inFile({ dynamic, elf }) {
        const types = elf.segments.map(({ type }) => type).filter((t) => HEADER_ORDER.includes(t));
        const ranks = types.map((type) => HEADER_ORDER.indexOf(type));
        if (dynamic && ranks.some((rank, index) => rank < (ranks[index - 1] ?? 0))) {
          yield `the order is ${types.map((type) => constantName(PT, type)).join(", ")}`;
        }
      },
    },
  ],
};

const selfDescription: Rule = {
  id: "RLD-10",
  title: "Programs have PT_PHDR, and libraries do not",
  faults: [
    {
      when: "A dynamic program has no PT_PHDR.",
      severity: "error",
      effect: "rld cannot find the program's headers, and crashes.",
      fix: RELINK,
      evidence: measured("The emulator derives AT_PHDR from it. IRIX's kernel was not tried."),
      *inFile(subject) {
        if (subject.kind === "program" && subject.dynamic && !segmentOf(subject, PT.PHDR)) {
          yield "there is no PT_PHDR";
        }
      },
    },
    {
      when: "A library has PT_PHDR.",
      severity: "warning",
      effect: "rld may crash.",
      fix: RELINK,
      evidence: disputed(`mogrix saw crashes on hardware; atom keeps the header. ${TOLERATED}`),
      inFile: (subject) => (subject.kind === "library" ? present(subject, PT.PHDR) : []),
    },
  ],
};

const foreignHeaders: Rule = {
  id: "RLD-11",
  title: "There is no PT_GNU_RELRO, PT_GNU_STACK or PT_MIPS_ABIFLAGS",
  faults: [
    {
      when: "The file has PT_GNU_RELRO.",
      severity: "error",
      effect: "The program crashes in static initialisation.",
      fix: "Link with -z norelro.",
      evidence: reported(`mogrix saw it on hardware, and atom turns RELRO off. ${TOLERATED}`),
      inFile: (subject) => present(subject, PT.GNU_RELRO),
    },
    {
      when: "The file has PT_GNU_STACK or PT_MIPS_ABIFLAGS.",
      severity: "warning",
      effect: "rld may crash.",
      fix: RELINK,
      evidence: disputed(`mogrix saw crashes on hardware; atom keeps both. ${TOLERATED}`),
      inFile: (subject) => present(subject, PT.GNU_STACK, PT.MIPS_ABIFLAGS),
    },
  ],
};

const registerInformation: Rule = {
  id: "RLD-12",
  title: "o32 has PT_MIPS_REGINFO, and DT_MIPS_OPTIONS names real options",
  faults: [
    {
      when: "An o32 file has no PT_MIPS_REGINFO.",
      severity: "warning",
      effect: "No symptom is recorded.",
      fix: RELINK,
      evidence: disputed(`SGI's linker always writes it. ${TOLERATED}`),
      *inFile(subject) {
        if (subject.dynamic && subject.elf.abi === "o32" && !segmentOf(subject, PT.MIPS_REGINFO)) {
          yield "there is no PT_MIPS_REGINFO";
        }
      },
    },
    {
      when: "DT_MIPS_OPTIONS is not the address of a PT_MIPS_OPTIONS. A file may lack both.",
      severity: "warning",
      effect: "rld may crash.",
      fix: RELINK,
      evidence: disputed("mogrix saw the tag crash rld; SGI's linker and atom write it."),
      *inFile(subject) {
        const address = subject.tag("MIPS_OPTIONS");
        if (address !== undefined && address !== segmentOf(subject, PT.MIPS_OPTIONS)?.address) {
          yield `DT_MIPS_OPTIONS is ${hex(address)}, where no PT_MIPS_OPTIONS starts`;
        }
      },
    },
  ],
};

function present(subject: Subject, ...types: number[]): string[] {
  return types
    .filter((type) => segmentOf(subject, type))
    .map((type) => `there is a PT_${constantName(PT, type)}`);
}

export const segmentRules = [
  twoLoads,
  firstLoad,
  headerOrder,
  selfDescription,
  foreignHeaders,
  registerInformation,
];

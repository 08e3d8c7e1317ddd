import { hex } from "../../base/text.js";
import { ElfError } from "../../formats/elf/bytes.js";
import { ET_DYN } from "../../formats/elf/header.js";
import { loadAt, PF } from "../../formats/elf/segments.js";
import { exportIndex } from "../analysis/subject.js";
import {
  disputed,
  documented,
  measured,
  REBUILD,
  RELINK,
  reported,
  TOLERATED,
  type Rule,
} from "./rule.js";

const EF_MIPS_PIC = 2;
const EF_MIPS_ABI = 0xf000;
const EF_MIPS_ABI_O32 = 0x1000;
const SGI_ISAS = ["mips1", "mips2", "mips3", "mips4"];
const foreignFlags: [mask: number, name: string][] = [
  [0x00000200, "o32 code with 64-bit floating-point registers"],
  [0x00000400, "the NaN encoding of 2008"],
  [0x02000000, "microMIPS code"],
  [0x04000000, "MIPS16 code"],
];
const libraryFolders: Record<string, string> = { o32: "lib", n32: "lib32", n64: "lib64" };

export const architecture: Rule = {
  id: "RLD-01",
  title: "Every file is big-endian MIPS, and a process has one ABI",
  faults: [
    {
      when: "The file is for another machine, byte order or ABI than IRIX has.",
      severity: "error",
      effect: "The kernel refuses such a program, and rld such a library.",
      fix: REBUILD,
      evidence: measured("rld's elfmap names the byte order or the machine."),
      *inFile({ elf, native }) {
        const abi = elf.header.flags & EF_MIPS_ABI;
        if (!native) yield `it is for ${elf.abi}`;
        else if (abi > EF_MIPS_ABI_O32) yield `e_flags names the ABI ${hex(abi)}, o64 or EABI`;
      },
    },
    {
      when: "A needed library is found only for another ABI.",
      severity: "error",
      effect: "rld skips the file, searches on, and cannot map the soname.",
      fix: "Build the library with the same recipe as the program.",
      evidence: measured("rld's elfmap names the two ABIs."),
      *inProcess(subject, process) {
        for (const need of process.missingFor(subject)) {
          if (process.absenceOf(need) === "unknown") continue;
          for (const other of need.passedOver) {
            if (other instanceof ElfError) continue;
            yield `${other.file} is ${other.abi}, not ${subject.elf.abi}`;
          }
        }
      },
    },
  ],
};

const instructionSet: Rule = {
  id: "RLD-02",
  title: "The ISA is MIPS I to IV, and no higher than the processor's",
  faults: [
    {
      when: "e_flags names an ISA or an extension that no SGI machine has.",
      severity: "error",
      effect: "The file is refused, or the program dies with SIGILL.",
      fix: "Compile every object with -march=mips4 or lower. Stock clang and GCC default to mips32r2 or mips64r2.",
      evidence: reported("irix-actions-runner saw it on hardware."),
      *inFile({ elf }) {
        if (!SGI_ISAS.includes(elf.isa ?? "")) yield `the ISA is ${elf.isa ?? "unknown"}`;
        for (const [mask, name] of foreignFlags)
          if (elf.header.flags & mask) yield `it has ${name}`;
      },
    },
    {
      when: "A file for MIPS III or lower loads a library for MIPS IV.",
      severity: "warning",
      effect: "It runs on an R5000, R8000 or R10000, but not on an R4000, R4400 or R4600.",
      fix: "Build the library for the same ISA as the program.",
      evidence: documented("The R4x00 processors implement MIPS III."),
      *inProcess({ elf }, { root }) {
        if (elf.isa === "mips4" && SGI_ISAS.slice(0, 3).includes(root.elf.isa ?? "")) {
          yield `it is for mips4, and ${root.elf.file} for ${root.elf.isa}`;
        }
      },
    },
  ],
};

const positionIndependent: Rule = {
  id: "RLD-03",
  title: "A shared library is marked as PIC",
  faults: [
    {
      when: "A library lacks EF_MIPS_PIC.",
      severity: "error",
      effect: "rld cannot map the soname.",
      fix: "Compile every object as PIC, and give assembly files .abicalls. One object without the flag takes it from the library.",
      evidence: reported(`mogrix saw it on hardware. ${TOLERATED}`),
      *inFile({ kind, elf: { header } }) {
        if (kind === "library" && !(header.flags & EF_MIPS_PIC)) {
          yield `e_flags is ${hex(header.flags)}, without EF_MIPS_PIC`;
        }
      },
    },
  ],
};

const identification: Rule = {
  id: "RLD-04",
  title: "EI_OSABI and EI_ABIVERSION are 0",
  faults: [
    {
      when: "EI_OSABI or EI_ABIVERSION is not 0.",
      severity: "warning",
      effect: "No failure is known. Linkers set them to announce GNU extensions, which rld lacks.",
      fix: RELINK,
      evidence: disputed("SGI's files have 0 and mogrix forces it; atom appears to leave 8."),
      *inFile({ kind, elf: { header } }) {
        if (kind === "object") return;
        if (header.osAbi !== 0) yield `EI_OSABI is ${header.osAbi}`;
        if (header.abiVersion !== 0) yield `EI_ABIVERSION is ${header.abiVersion}`;
      },
    },
  ],
};

const executableType: Rule = {
  id: "RLD-05",
  title: "A program is ET_EXEC and starts at __start",
  faults: [
    {
      when: "The program is position-independent (PIE).",
      severity: "error",
      effect: "IRIX has no PIE. What its kernel does with one is not recorded.",
      fix: "Link without -pie, or with -no-pie.",
      evidence: reported(`atom and mogrix both link ET_EXEC programs. ${TOLERATED}`),
      *inFile({ kind, elf }) {
        if (kind === "program" && elf.header.type === ET_DYN) yield "its type is ET_DYN";
      },
    },
    {
      when: "The entry point is outside the code, or is not the __start that the program exports.",
      severity: "error",
      effect: "The program crashes as it starts.",
      fix: "Link with crt1.o, and without -e.",
      evidence: measured("Nothing sets up the arguments or $gp."),
      *inFile(subject) {
        if (subject.kind !== "program") return;
        const { entry } = subject.elf.header;
        const start = subject.symbols[exportIndex(subject, "__start")]?.value ?? entry;
        if (start !== entry) yield `the entry point is ${hex(entry)}, and __start ${hex(start)}`;
        else if (!((loadAt(subject.loads, entry)?.flags ?? 0) & PF.X)) {
          yield `the entry point, ${hex(entry)}, is in no executable segment`;
        }
      },
    },
  ],
};

const interpreter: Rule = {
  id: "RLD-06",
  title: "PT_INTERP names the ABI's libc",
  faults: [
    {
      when: "A dynamic program has no interpreter, or one that is neither its ABI's libc.so.1 nor its rld.",
      severity: "error",
      effect: "exec fails, or nothing loads the program's libraries.",
      fix: "Link with --dynamic-linker /usr/lib/libc.so.1 for o32, with lib32 for n32 or lib64 for n64.",
      evidence: measured("rld(5) says that libc is the interpreter, and loads rld."),
      *inFile({ kind, dynamic, elf }) {
        if (kind !== "program" || !dynamic) return;
        const loaders = new RegExp(`^(/usr)?/${libraryFolders[elf.abi]}/(libc\\.so\\.1|rld)$`);
        if (elf.interpreter === undefined) yield "there is no PT_INTERP";
        else if (!loaders.test(elf.interpreter)) yield `the interpreter is ${elf.interpreter}`;
      },
    },
  ],
};

export const headerRules = [
  architecture,
  instructionSet,
  positionIndependent,
  identification,
  executableType,
  interpreter,
];

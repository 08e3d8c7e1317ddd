import { hex } from "../../base/text.js";
import { codeOf } from "../analysis/code.js";
import { functionsIn } from "../analysis/functions.js";
import { hiLoHazards } from "../analysis/hazards.js";
import { isaOf } from "../analysis/instructions.js";
import { documented, measured, type Fault, type Rule } from "./rule.js";

const EXPOSED_ISAS = ["mips1", "mips2", "mips3"];

export const damage: Fault = {
  when: "A header or a table lies outside the file, contradicts another, or exceeds the reader's limits.",
  severity: "error",
  effect: "rld refuses the file, or crashes.",
  fix: "Link it again, or copy it again in binary mode.",
  evidence: measured("A library that is cut short does not load."),
  inFile: (subject) => subject.damage.map(({ reason }) => reason),
};

export const wellFormed: Rule = { id: "ELF-01", title: "The file is whole", faults: [damage] };

const hiLo: Rule = {
  id: "CPU-01",
  title:
    "MIPS I to III code leaves two instructions between mflo or mfhi and the next multiply or divide",
  faults: [
    {
      when: "A multiply, a divide, or a move to the same register executes within two instructions of mflo or mfhi.",
      severity: "error",
      effect: "On an R4000-class processor the value read can be wrong. Emulators do not show it.",
      fix: "Compile with xtc's toolchain: stock clang 19 does not keep the distance. In assembly, add nops.",
      evidence: documented(
        "GCC and later LLVM releases keep the distance, and atom fixed it for IRIX.",
      ),
      *inFile(subject) {
        if (!EXPOSED_ISAS.includes(subject.elf.isa ?? "")) return;
        for (const code of codeOf(subject)) yield* hiLoHazards(code);
      },
    },
  ],
};

const ISAS = ["mips1", "mips2", "mips3", "mips4"];
const ISA_NAMES = ["MIPS I", "MIPS II", "MIPS III", "MIPS IV"];
const isThreadPointerRead = (word: number): boolean => (word & 0xffe0ffff) === 0x7c00e83b;

const instructionSet: Rule = {
  id: "CPU-02",
  title: "Every instruction belongs to the ISA that the file's header names",
  faults: [
    {
      when: "A function has an instruction of a later ISA. A file for MIPS I may use MIPS II, as SGI's libc does, since every machine that runs IRIX 6.5 has that.",
      severity: "error",
      effect:
        "IRIX starts the program on a processor that lacks the instruction, and it dies there by SIGILL. An Indy's R4400 or R4600 has only MIPS III.",
      fix: "Remove the .set or .word that brought it in. For MIPS IV, compile with -march=mips4.",
      evidence: documented("The manuals of the processors list what each has."),
      *inFile(subject) {
        const own = ISAS.indexOf(subject.elf.isa ?? "") + 1;
        if (own === 0) return;
        // SGI's libraries for MIPS I use MIPS II once they have seen that the processor has it.
        const allowed = Math.max(own, 2);
        for (const code of codeOf(subject)) {
          for (const [start, end] of functionsIn(subject, code)) {
            for (let at = start; at < end; at += 4) {
              const word = code.words.u32(at);
              // RLD-35 reports the instruction of native TLS, with its own fix.
              if (isaOf(word) <= allowed || isThreadPointerRead(word)) continue;
              const needed = ISA_NAMES[isaOf(word) - 1] ?? "an ISA that no SGI machine has";
              yield `${hex(word)} at ${code.place(at)} needs ${needed}, and the file says ${ISA_NAMES[own - 1] ?? ""}`;
            }
          }
        }
      },
    },
  ],
};

export const contentRules = [wellFormed, hiLo, instructionSet];

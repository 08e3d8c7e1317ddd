import { codeOf } from "../code.js";
import { hiLoHazards } from "../hazards.js";
import { documented, measured, type Fault, type Rule } from "../rule.js";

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

export const contentRules = [wellFormed, hiLo];

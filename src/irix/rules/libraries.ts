import { nameText } from "../../base/text.js";
import { ElfError } from "../../formats/elf/bytes.js";
import { kindOfElf } from "../../formats/elf/file.js";
import type { Absence, Process } from "../analysis/process.js";
import type { Subject } from "../analysis/subject.js";
import { disputed, inferred, measured, type Rule } from "./rule.js";

const realLibraries: Rule = {
  id: "RLD-36",
  title: "Every needed file is a shared library",
  faults: [
    {
      when: "The file found for a DT_NEEDED name is a linker script, is damaged, or is no library.",
      severity: "error",
      effect: "rld's elfmap fails, and the soname cannot be mapped.",
      fix: "Put the library itself there. Copying can turn a symbolic link into a small text file.",
      evidence: measured("mogrix saw it on hardware."),
      *inProcess({ elf }, { needs }) {
        for (const { library, passedOver, neededBy } of needs) {
          if (neededBy !== elf) continue;
          if (library && kindOfElf(library) !== "library")
            yield `${library.file}: not a shared library`;
          if (library) continue;
          for (const other of passedOver) if (other instanceof ElfError) yield other.message;
        }
      },
    },
  ],
};

const completeNeeds: Rule = {
  id: "RLD-37",
  title: "A library lists every library that it imports from, without cycles",
  faults: [
    {
      when: "A library imports a symbol that no library in its DT_NEEDED defines, and no program that was checked with it.",
      severity: "warning",
      effect: "It loads only if the program, or another of its libraries, defines the symbol.",
      fix: "Link the library with -l for each library that it uses. A plug-in that calls into its program is fine.",
      evidence: disputed(
        "mogrix saw unresolvable symbols on hardware; SGI's o32 rld searches every loaded object.",
      ),
      *inProcess(subject, process) {
        if (subject.kind !== "library") return;
        const program = process.root.kind === "program" ? [process.root] : [];
        const unresolvable = new Set(program.length > 0 ? process.importsNotIn(subject) : []);
        for (const name of process.importsNotIn(subject, [
          ...process.neededBy(subject),
          ...program,
        ])) {
          if (!unresolvable.has(name)) yield nameText(name);
        }
      },
    },
    {
      when: "A library needs itself, through other libraries.",
      severity: "warning",
      effect: "rld may crash, and no order of constructors is right.",
      fix: "Merge the libraries, or move what they share into a third.",
      evidence: disputed("Only mogrix reports it."),
      *inProcess(subject, process) {
        const reached = new Set(process.neededBy(subject));
        for (const library of reached)
          process.neededBy(library).forEach((next) => reached.add(next));
        if (reached.has(subject)) yield "its DT_NEEDED entries lead back to it";
      },
    },
  ],
};

const librariesFound: Rule = {
  id: "LIB-01",
  title: "Every needed library can be found",
  faults: [
    {
      when: "A library is not beside the file, in a -L folder, in the toolchain or in the sysroot.",
      severity: "error",
      effect: "rld stops: cannot successfully map soname.",
      fix: "Put it beside the file, or name its folder with -L. If IRIX itself has it, use a sysroot pulled from the machine. If the name is a path, link the library with -soname.",
      evidence: measured("rld writes the message to the terminal or to syslog, never to stderr."),
      inProcess: notFound("certain"),
    },
    {
      when: "A library is not beside the file or in a -L folder, and there is no toolchain to look in.",
      severity: "warning",
      effect: "Unless the target has it, rld stops: cannot successfully map soname.",
      fix: "Name its folder with -L, or build the toolchain so that its libraries and sysroot are searched.",
      evidence: inferred("It is none of the libraries that every IRIX has."),
      inProcess: notFound("likely"),
    },
  ],
};

const symbolsResolved: Rule = {
  id: "LIB-02",
  title: "Every symbol that a program or its libraries import is defined",
  faults: [
    {
      when: "No loaded file defines an import that is neither weak nor optional.",
      severity: "error",
      effect:
        "rld stops: this executable has unresolvable symbols. A function with a lazy stub fails only when called.",
      fix: "Link the library that defines it, and check against the version that the program was linked with. The open sysroot lists only part of IRIX's libraries: a pulled one has all.",
      evidence: measured("It stops the program even if the function is never called."),
      inProcess: (subject, process) =>
        process.root.kind === "program" ? process.importsNotIn(subject).map(nameText) : [],
    },
  ],
};

// RLD-01 and RLD-36 report a library for which some unfit file was found.
function notFound(absence: Absence): (subject: Subject, process: Process) => string[] {
  return (subject, process) =>
    process
      .missingFor(subject)
      .filter((need) => need.passedOver.length === 0 && process.absenceOf(need) === absence)
      .map(({ name }) => `${name} was not found`);
}

export const libraryRules = [realLibraries, completeNeeds, librariesFound, symbolsResolved];

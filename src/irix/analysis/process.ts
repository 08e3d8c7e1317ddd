import {
  followNeeded,
  type LibraryCache,
  type Needed,
  type Places,
} from "../../formats/binary/needed.js";
import type { ElfFile } from "../../formats/elf/file.js";
import { isExported, STB } from "../../formats/elf/symbols.js";
import { examine, type Subject } from "./subject.js";

const STO_MIPS_OPTIONAL = 4;
// rld supplies the first, and SGI's libGL does without the second.
const NEVER_DEFINED = new Set(["_rld_new_interface", "gl_INTERPRET_END"]);
// RLD-22 and RLD-24 hold every program to these.
const FROM_THE_PROGRAM = new Set(["_end", "__start", "__Argc", "__Argv", "__rld_obj_head"]);
// What can be taken for granted on IRIX when there is no sysroot to ask.
const ALWAYS_THERE = new Set(["libc.so.1", "libm.so", "libpthread.so", "libgen.so"]);

/** How sure it is that the target lacks a library which was not found. */
export type Absence = "certain" | "likely" | "unknown";

const subjects = new WeakMap<ElfFile, Subject>();
const exportedNames = new WeakMap<Subject, Set<string>>();

/** A file and the libraries that rld would load with it. */
export class Process {
  readonly root: Subject;
  readonly needs: Needed[];
  /** The root and the libraries that travel with it: the files to hold to the rules. */
  readonly own: Subject[];
  private readonly all: Subject[];
  private readonly libraries = new Map<string, Subject>();
  private readonly sysroot: "none" | "stubs" | "real";
  /** Some symbols come from the open sysroot, which lists only a part of what IRIX has. */
  private readonly stubs: boolean;

  constructor(elf: ElfFile, places: Places, cache?: LibraryCache) {
    this.root = subjectOf(elf);
    this.needs = this.root.native && this.root.dynamic ? followNeeded([elf], places, cache) : [];
    const own = new Set([this.root]);
    const system: Subject[] = [];
    for (const need of this.needs) {
      if (!need.library) continue;
      // In a cycle, the search comes back to the file that it started from.
      const library = need.name === elf.dynamic.soname ? this.root : subjectOf(need.library);
      this.libraries.set(need.name, library);
      if (need.system) system.push(library);
      else own.add(library);
    }
    this.own = [...own];
    this.all = [...own, ...system];
    const kind = system.some(({ sgi }) => sgi) ? "real" : "stubs";
    this.sysroot = places.system.length === 0 ? "none" : kind;
    this.stubs = system.some(({ sgi }) => !sgi);
  }

  /** The libraries that a file names, as far as they were found. */
  neededBy({ elf }: Subject): Subject[] {
    return elf.dynamic.needed.flatMap((name) => this.libraries.get(name) ?? []);
  }

  /** The libraries that were not found, among those that a file was the first to ask for. */
  missingFor({ elf }: Subject): Needed[] {
    return this.needs.filter(({ library, neededBy }) => !library && neededBy === elf);
  }

  absenceOf({ name, neededBy }: Needed): Absence {
    if (this.sysroot === "real") return "certain";
    // SGI's files need many libraries that the open sysroot has no stub for.
    if (subjectOf(neededBy).sgi) return "unknown";
    if (this.sysroot === "stubs") return "certain";
    return ALWAYS_THERE.has(name) ? "unknown" : "likely";
  }

  /** Why a file's imports cannot be judged, if they cannot. */
  obstacleFor(subject: Subject): string | undefined {
    const missing = this.needs.filter(({ library }) => !library).map(({ name }) => name);
    if (missing.length > 0) return `not found: ${missing.join(", ")}`;
    const unread = this.all.find(({ symbols }) => symbols.length === 0);
    if (unread) return `no symbols can be read from ${unread.elf.file}`;
    return subject.sgi && this.stubs
      ? "the open sysroot lists only part of IRIX's libraries"
      : undefined;
  }

  /** The names that rld must find for a file, and that none of `providers` defines. */
  importsNotIn(subject: Subject, providers: readonly Subject[] = this.all): string[] {
    if (this.obstacleFor(subject) !== undefined) return [];
    const distinct = [...new Set(providers)].filter((provider) => provider !== subject);
    return importsOf(subject).filter((name) => !distinct.some((each) => namesOf(each).has(name)));
  }
}

function subjectOf(elf: ElfFile): Subject {
  const subject = subjects.get(elf) ?? examine(elf);
  subjects.set(elf, subject);
  return subject;
}

function namesOf(subject: Subject): Set<string> {
  const names =
    exportedNames.get(subject) ??
    new Set(subject.symbols.filter(isExported).map(({ name }) => name));
  exportedNames.set(subject, names);
  return names;
}

// rld looks up only the symbols that have a GOT slot.
function importsOf({ symbols, firstGotSymbol }: Subject): string[] {
  return symbols
    .filter(
      ({ name, defined, binding, other }, index) =>
        !defined &&
        index >= firstGotSymbol &&
        binding !== STB.WEAK &&
        binding !== STB.LOCAL &&
        !(other & STO_MIPS_OPTIONAL) &&
        !NEVER_DEFINED.has(name) &&
        !FROM_THE_PROGRAM.has(name),
    )
    .map(({ name }) => name);
}

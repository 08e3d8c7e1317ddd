import type { Process } from "../analysis/process.js";
import type { Subject } from "../analysis/subject.js";

export type Severity = "error" | "warning";

export const evidenceLevels = {
  measured: "seen to fail on SGI's own o32 rld, under emulation",
  reported: "reported by ports that run on real IRIX, and no source disagrees",
  documented: "stated by a manual, or by GNU tools that supported IRIX",
  disputed: "the sources disagree, or a working port does otherwise",
  inferred: "follows from other facts; nobody has reported it",
};

export interface RuleEvidence {
  level: keyof typeof evidenceLevels;
  note: string;
}

/** One way to break a rule. Each search yields a phrase for every instance that it finds. */
export interface Fault {
  when: string;
  severity: Severity;
  /** What the target will do. */
  effect: string;
  fix: string;
  evidence: RuleEvidence;
  /** Searches a file alone. */
  inFile?: (subject: Subject) => Iterable<string>;
  /** Searches a file among the others that load with it. */
  inProcess?: (subject: Subject, process: Process) => Iterable<string>;
}

export interface Rule {
  id: string;
  /** What a good file does. */
  title: string;
  faults: Fault[];
}

const evidenceOf =
  (level: RuleEvidence["level"]) =>
  (note: string): RuleEvidence => ({ level, note });

export const measured = evidenceOf("measured");
export const reported = evidenceOf("reported");
export const documented = evidenceOf("documented");
export const disputed = evidenceOf("disputed");
export const inferred = evidenceOf("inferred");

export const RELINK = "Link with xtc's toolchain.";
export const REBUILD = "Compile and link every object with xtc's toolchain.";
export const TOLERATED = "SGI's o32 rld of IRIX 5.3 and IDO 7.1 tolerates it under emulation.";

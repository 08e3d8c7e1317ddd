import type { LibraryCache } from "../../formats/binary/needed.js";
import type { ElfError } from "../../formats/elf/bytes.js";
import type { ElfFile, Kind } from "../../formats/elf/file.js";
import { placesOf } from "../../toolchain/libraries.js";
import { toolchainLabel, type Toolchain } from "../../toolchain/toolchain.js";
import { Process } from "../analysis/process.js";
import type { Subject } from "../analysis/subject.js";
import { damage, wellFormed } from "../rules/contents.js";
import { architecture } from "../rules/header.js";
import { rules } from "../rules/index.js";
import type { Fault, Rule, RuleEvidence, Severity } from "../rules/rule.js";

const INSTANCES_KEPT = 1000;

export interface Finding {
  rule: string;
  title: string;
  severity: Severity;
  /** The file that was checked, or a library that it loads. */
  file: string;
  /** The first instances, of `count`. */
  found: string[];
  count: number;
  effect: string;
  fix: string;
  evidence: RuleEvidence;
}

export interface FileReport {
  file: string;
  kind: Kind | null;
  abi: string | null;
  isa: string | null;
  toolchain: string | null;
  libraries: { name: string; file: string | null; system: boolean }[];
  findings: Finding[];
  /** What could not be checked, and why. */
  unchecked: string[];
}

export interface Surroundings {
  toolchain?: Toolchain | undefined;
  /** Where else to look for libraries. */
  folders: readonly string[];
  /** Lets several checks read and judge a library once. */
  cache?: LibraryCache;
}

const ownFindings = new WeakMap<Subject, Finding[]>();

/** Holds a file, and every non-system library that it loads, to the rules. */
export function checkFile(elf: ElfFile, { toolchain, folders, cache }: Surroundings): FileReport {
  const process = new Process(elf, placesOf(toolchain, folders), cache);
  return {
    file: elf.file,
    kind: process.root.kind,
    abi: elf.abi,
    isa: elf.isa ?? null,
    toolchain: toolchain ? toolchainLabel(toolchain) : null,
    libraries: process.needs.map(({ name, library, system }) => ({
      name,
      file: library?.file ?? null,
      system,
    })),
    findings: process.own.flatMap((subject) => findingsOf(subject, process)),
    unchecked: uncheckedIn(process),
  };
}

/** The report on a file whose headers cannot be read. */
export function damagedFile({ file, reason }: ElfError): FileReport {
  const findings = collect(wellFormed, damage, file, [reason]);
  const unknown = { kind: null, abi: null, isa: null, toolchain: null };
  return { file, ...unknown, libraries: [], findings, unchecked: [] };
}

export function hasErrors(findings: readonly Finding[]): boolean {
  return findings.some(({ severity }) => severity === "error");
}

function findingsOf(subject: Subject, process: Process): Finding[] {
  const search = (find: (fault: Fault) => Iterable<string> | undefined): Finding[] =>
    (subject.native ? rules : [architecture]).flatMap((rule) =>
      rule.faults.flatMap((fault) => collect(rule, fault, subject.elf.file, find(fault) ?? [])),
    );
  const own = ownFindings.get(subject) ?? search((fault) => fault.inFile?.(subject));
  ownFindings.set(subject, own);
  return [...own, ...search((fault) => fault.inProcess?.(subject, process))];
}

function collect(rule: Rule, fault: Fault, file: string, instances: Iterable<string>): Finding[] {
  const found: string[] = [];
  let count = 0;
  for (const instance of instances) if (++count <= INSTANCES_KEPT) found.push(instance);
  if (count === 0) return [];
  const { severity, effect, fix, evidence } = fault;
  return [
    { rule: rule.id, title: rule.title, severity, file, found, count, effect, fix, evidence },
  ];
}

function uncheckedIn(process: Process): string[] {
  const unknown = process.needs
    .filter((need) => !need.library && process.absenceOf(need) === "unknown")
    .map(({ name }) => `whether the target has ${name}`);
  const obstacles = process.own
    .filter(({ native, dynamic }) => native && dynamic)
    .flatMap((subject) => process.obstacleFor(subject) ?? [])
    .map((obstacle) => `whether symbols resolve (${obstacle})`);
  return [...unknown, ...new Set(obstacles)];
}

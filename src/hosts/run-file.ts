import { existsSync } from "node:fs";
import path from "node:path";
import { kindOf, readBinary } from "../binary/file.js";
import { givenFolders } from "../binary/needed.js";
import type { ElfFile } from "../elf/file.js";
import { UsageError } from "../errors/errors.js";
import { reportError } from "../errors/report.js";
import { selectToolchain, type ToolchainChoice } from "../toolchain/select.js";
import { toolchainLabel } from "../toolchain/toolchain.js";
import { MAX_DELAY_MS } from "./capture.js";
import { givenPlaces } from "./files/mirror.js";
import { buildLibraryFolders, enclosingProject } from "./from-build.js";
import type { Host, Job, Outcome } from "./host.js";
import { defaultHost, openHost } from "./open.js";
import { countRun } from "./prepared.js";
import { isLoadFailure, unmappedLibrary } from "./rld.js";

export interface RunOptions extends ToolchainChoice {
  libraryPath?: string[];
  with?: string[];
  argv0?: string;
  timeout?: number;
  fromBuild?: boolean;
}

/** As timeout(1) has it. */
const TIMED_OUT = 124;

// rld itself dies of these when a file breaks one of its rules.
const CRASHES = ["SIGSEGV", "SIGBUS", "SIGILL"];

/** Runs a program on a host with xtc's own streams, and returns the status that a shell would. */
export async function runFile(
  file: string,
  args: readonly string[],
  options: RunOptions,
  signal: AbortSignal,
): Promise<number> {
  const binary = readBinary(existsSync(file) || !existsSync(`${file}.exe`) ? file : `${file}.exe`);
  if (kindOf(binary) !== "program") {
    const kind = kindOf(binary) === "library" ? "a shared library" : "an object file";
    throw new UsageError(`${file}: ${kind}, not a program`, { hint: "Link a program with it." });
  }
  const libraryFolders = givenFolders(options.libraryPath);
  const given = givenPlaces(options.with);
  const toolchain = await selectToolchain(binary, options);
  if (options.fromBuild) {
    libraryFolders.push(...buildLibraryFolders(toolchain));
    process.env.XTC_PROJECT ||= enclosingProject();
  }
  const host = await openHost(options.host ?? defaultHost(toolchain), { signal });
  try {
    const obstacle = host.obstacle({ ...toolchain, isa: binary.isa ?? toolchain.isa });
    if (obstacle) throw new UsageError(`${host.name} cannot run ${file}: ${obstacle}`);
    const program = path.resolve(binary.file);
    const job = {
      toolchain,
      program,
      args,
      argv0: options.argv0,
      libraryFolders,
      companions: [],
      sharing: { given, fromBuild: options.fromBuild ?? false },
      awaitsChildren: options.timeout !== undefined,
      signal,
    };
    await host.prepare?.(toolchain);
    const outcome = await runWithin(options.timeout, host, job);
    countRun();
    if (!outcome) {
      console.error(`xtc: ${file} was stopped after ${options.timeout} s on ${host.name}`);
      return TIMED_OUT;
    }
    const status = "status" in outcome.ending ? outcome.ending.status : 1;
    const log = outcome.loaderLog.trim();
    if (log !== "" && (status !== 0 || process.env._RLD_ARGS)) console.error(log);
    if (status !== 0 && binary.format === "elf") await explain(binary, job, outcome, host.name);
    const delivery = outcome.undelivered ? reportError(outcome.undelivered) : 0;
    return status || delivery;
  } finally {
    await host.close();
  }
}

/** Returns nothing if the time ran out. */
async function runWithin(
  seconds: number | undefined,
  host: Host,
  job: Job,
): Promise<Outcome | undefined> {
  if (seconds === undefined) return host.run(job);
  const limit = AbortSignal.timeout(Math.min(seconds * 1000, MAX_DELAY_MS));
  return host.run({ ...job, signal: AbortSignal.any([job.signal, limit]) }).catch((error) => {
    if (error !== limit.reason) throw error;
    return undefined;
  });
}

/** Adds what `check` finds, if the loader may be why the program failed. */
async function explain(
  elf: ElfFile,
  { toolchain, libraryFolders: folders }: Job,
  { ending, loaderLog }: Outcome,
  host: string,
): Promise<void> {
  const crash = ending.kind === "signal" && CRASHES.includes(ending.name) ? ending.name : undefined;
  if (!crash && !isLoadFailure(loaderLog)) return;
  const { checkFile, hasErrors, usesRld } = await import("../check/check.js");
  const { formatFindings } = await import("../check/format.js");
  const findings = usesRld(toolchain) ? checkFile(elf, { toolchain, folders }).findings : [];
  if (crash && !hasErrors(findings)) return;
  const what = crash ? `died of ${crash}` : "did not load";
  const found = findings.length > 0 ? `finds:\n${formatFindings(findings)}` : "finds nothing";
  console.error(`xtc: ${elf.file} ${what} on ${host}, using ${toolchainLabel(toolchain)}`);
  console.error(`xtc: check ${found}`);
  const library = unmappedLibrary(loaderLog);
  if (library && findings.length === 0) {
    console.error(`xtc: ${host} lacks ${library}, or has it where rld does not look`);
  }
}

import { existsSync } from "node:fs";
import path from "node:path";
import { UsageError, XtcError } from "../../base/errors.js";
import { inform, warn } from "../../base/events.js";
import { loaderOf } from "../../catalog/loaders.js";
import { defaultHost, openHost } from "../../catalog/open.js";
import { kindOf, readBinary } from "../../formats/binary/file.js";
import { givenFolders } from "../../formats/binary/needed.js";
import type { ElfFile } from "../../formats/elf/file.js";
import { MAX_DELAY_MS } from "../../hosts/capture.js";
import { givenPlaces } from "../../hosts/files/mirror.js";
import type { Host, Job, Outcome } from "../../hosts/host.js";
import { countRun } from "../../hosts/prepared.js";
import { selectToolchain, type ToolchainChoice } from "../../toolchain/built/select.js";
import { toolchainLabel } from "../../toolchain/toolchain.js";
import { buildLibraryFolders, enclosingProject } from "./from-build.js";

export interface RunOptions extends ToolchainChoice {
  libraryPath?: string[];
  with?: string[];
  argv0?: string;
  timeout?: number;
  fromBuild?: boolean;
}

export interface RunResult {
  /** The status that a shell would report. */
  status: number;
  /** Why files that the program wrote on a remote host have not come back. */
  undelivered?: XtcError | undefined;
}

/** This is the status of timeout(1). */
const TIMED_OUT = 124;

// A loader may itself die of these when a file breaks one of its rules.
const CRASHES = ["SIGSEGV", "SIGBUS", "SIGILL"];

/** Runs a program on a host with xtc's own streams. */
export async function runFile(
  file: string,
  args: readonly string[],
  options: RunOptions,
  signal: AbortSignal,
): Promise<RunResult> {
  const binary = readBinary(existsSync(file) || !existsSync(`${file}.exe`) ? file : `${file}.exe`);
  if (kindOf(binary) !== "program") {
    const kind = kindOf(binary) === "library" ? "a shared library" : "an object file";
    throw new UsageError("wrong-kind-of-file", `${file}: ${kind}, not a program`, {
      hint: "Link a program with it.",
    });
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
    if (obstacle)
      throw new UsageError("wrong-host", `${host.name} cannot run ${file}: ${obstacle}`);
    const program = path.resolve(binary.file);
    const loader = loaderOf(toolchain);
    const job = {
      toolchain,
      loader,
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
      warn(`${file} was stopped after ${options.timeout} s on ${host.name}`);
      return { status: TIMED_OUT };
    }
    const status = "status" in outcome.ending ? outcome.ending.status : 1;
    const log = outcome.loaderLog.trim();
    if (log !== "" && (status !== 0 || loader.isTraced(process.env))) inform(log);
    if (status !== 0 && binary.format === "elf") await explain(binary, job, outcome, host.name);
    return { status, undelivered: outcome.undelivered };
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
  { toolchain, loader, libraryFolders: folders }: Job,
  { ending, loaderLog }: Outcome,
  host: string,
): Promise<void> {
  const crash = ending.kind === "signal" && CRASHES.includes(ending.name) ? ending.name : undefined;
  if (!crash && !loader.hasFailed(loaderLog)) return;
  const { checkFile, hasErrors } = await import("../../irix/check/check.js");
  const { formatFindings } = await import("../../irix/check/format.js");
  const findings = loader.hasRules ? checkFile(elf, { toolchain, folders }).findings : [];
  if (crash && !hasErrors(findings)) return;
  const what = crash ? `died of ${crash}` : "did not load";
  const found = findings.length > 0 ? `finds:\n${formatFindings(findings)}` : "finds nothing";
  warn(`${elf.file} ${what} on ${host}, using ${toolchainLabel(toolchain)}`);
  warn(`check ${found}`);
  const library = loader.missingLibrary(loaderLog);
  if (library && findings.length === 0) {
    warn(`${host} lacks ${library}, or has it where ${loader.name} does not look`);
  }
}

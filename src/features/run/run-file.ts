import path from "node:path";
import { UsageError, XtcError } from "../../base/errors.js";
import { inform, warn } from "../../base/events.js";
import { loaderOf } from "../../catalog/loaders.js";
import type { Binary } from "../../formats/binary/file.js";
import { givenFolders } from "../../formats/binary/needed.js";
import { MAX_DELAY_MS } from "../../hosts/capture.js";
import { givenPlaces } from "../../hosts/files/mirror.js";
import type { Host, Job, Outcome } from "../../hosts/host.js";
import { countRun } from "../../hosts/prepared.js";
import type { ToolchainChoice } from "../../toolchain/built/select.js";
import { chooseFor, readProgram } from "./choose.js";
import { buildLibraryFolders, enclosingProject } from "./from-build.js";

export interface RunOptions extends ToolchainChoice {
  libraryPath?: string[];
  with?: string[];
  argv0?: string;
  timeout?: number;
  fromBuild?: boolean;
  trace?: boolean;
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

/** A program, and the host that is ready for it. */
export interface Setting {
  binary: Binary;
  host: Host;
  job: Job;
}

/** Runs a program on a host with xtc's own streams. */
export function runFile(
  file: string,
  args: readonly string[],
  options: RunOptions,
  signal: AbortSignal,
): Promise<RunResult> {
  return withSetting(file, args, options, signal, async (setting) => {
    const { host, job } = setting;
    if (options.trace) requireOffer(host, "trace", "list a program's calls");
    const reportsCrash = process.env.XTC_BACKTRACE !== "0";
    const outcome = await runWithin(options.timeout, host, { ...job, reportsCrash });
    countRun();
    if (outcome)
      return { status: await judgeRun(setting, outcome), undelivered: outcome.undelivered };
    warn(`${file} was stopped after ${options.timeout} s on ${host.name}`);
    return { status: TIMED_OUT };
  });
}

export async function withSetting<T>(
  file: string,
  args: readonly string[],
  options: RunOptions,
  signal: AbortSignal,
  use: (setting: Setting) => Promise<T>,
): Promise<T> {
  const binary = readProgram(file);
  const libraryFolders = givenFolders(options.libraryPath);
  const given = givenPlaces(options.with);
  const { toolchain, open } = await chooseFor(binary, options, signal);
  if (options.fromBuild) {
    libraryFolders.push(...buildLibraryFolders(toolchain));
    process.env.XTC_PROJECT ||= enclosingProject();
  }
  const host = await open();
  try {
    const obstacle = host.obstacle({ ...toolchain, isa: binary.isa ?? toolchain.isa });
    if (obstacle)
      throw new UsageError("wrong-host", `${host.name} cannot run ${file}: ${obstacle}`);
    const job = {
      toolchain,
      loader: loaderOf(toolchain),
      program: path.resolve(binary.file),
      args,
      argv0: options.argv0,
      libraryFolders,
      companions: [],
      sharing: { given, fromBuild: options.fromBuild ?? false },
      awaitsChildren: options.timeout !== undefined,
      trace: options.trace,
      signal,
    };
    await host.prepare?.(toolchain);
    return await use({ binary, host, job });
  } finally {
    await host.close();
  }
}

export function requireOffer(host: Host, offer: "trace" | "debug", what: string): void {
  if (host.offers?.includes(offer)) return;
  throw new UsageError("not-offered", `${host.name} cannot ${what}`, {
    hint: "The hosts sim and qemu-user can.",
  });
}

/** Says what the loader and the host have to say, and returns the status. */
export async function judgeRun({ binary, host, job }: Setting, outcome: Outcome): Promise<number> {
  const { ending, loaderLog } = outcome;
  const { loader } = job;
  const status = "status" in ending ? ending.status : 1;
  const log = loaderLog.replace(/^xtc-(crash|frame) .*\n?/gm, "");
  if (log.trim() !== "" && (status !== 0 || loader.isTraced(process.env))) inform(log.trim());
  if (status === 0 || binary.format !== "elf") return status;
  if (log !== loaderLog) await (await import("./crash.js")).showCrash(loaderLog, binary, job);
  const crash = ending.kind === "signal" && CRASHES.includes(ending.name) ? ending.name : undefined;
  if (crash || loader.hasFailed(loaderLog)) {
    (await import("./explain.js")).explainFailure(binary, job, outcome, crash, host.name);
  }
  return status;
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

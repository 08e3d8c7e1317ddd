import { readFile } from "node:fs/promises";
import path from "node:path";
import { Readable } from "node:stream";
import { readBinary } from "../../binary/file.js";
import { formatOf } from "../../binary/formats.js";
import { followNeeded, placesOf } from "../../binary/needed.js";
import { systemErrorCode } from "../../errors/errors.js";
import { shellQuote } from "../../process/shell.js";
import { Capture } from "../capture.js";
import type { Ending, Job, Outcome } from "../host.js";
import { rldVariables, THREAD_LIBRARY, unmappedLibrary } from "../rld.js";
import { printable, remoteFailure } from "./errors.js";
import { isIrix, type Machine } from "./machine.js";
import type { RemoteShell, ScriptOptions } from "./shell.js";
import { upload } from "./upload.js";
import type { Workspace } from "./workspace.js";

export interface Site {
  shell: RemoteShell;
  machine: Machine;
  workspace: Workspace;
  launcher: readonly string[];
}

const SIGPIPE = 13;
const MAX_SIGNAL = 64;
// IRIX's numbers, from 1. Linux has other signals at 7, 10 and 12.
const signalNames = "HUP INT QUIT ILL TRAP ABRT EMT FPE KILL BUS SEGV SYS PIPE ALRM TERM".split(
  " ",
);

/** Sends a program with its libraries to a new folder, runs it there, and removes the folder. */
export async function runRemotely(site: Site, job: Job): Promise<Outcome> {
  const folder = await site.workspace.fresh("run");
  const libraryFolders = await sendFiles(site, job, folder);
  const script = launchScript(site, job, folder, libraryFolders);
  const result = await launch(site, job, script, `${folder}.pid`);
  const loaderLog = await collect(site, job, folder, result.ending);
  const reason = `${site.shell.name} has no ${THREAD_LIBRARY}`;
  const lacksThreads = unmappedLibrary(loaderLog) === THREAD_LIBRARY;
  return { ...result, loaderLog, lack: lacksThreads ? { need: "threads", reason } : undefined };
}

/** Returns the remote library path. A library that is not found here may still be found there. */
async function sendFiles({ shell, workspace }: Site, job: Job, folder: string): Promise<string[]> {
  const roots = [job.program, ...job.companions];
  const places = placesOf(job.toolchain, job.libraryFolders);
  const files = new Map(roots.map((file) => [path.basename(file), file]));
  const folders = new Set([folder]);
  const shared = formatOf(job.toolchain).librariesBesidePrograms ? [] : places.runtime;
  for (const { name, library, system } of followNeeded(roots.map(readBinary), places)) {
    if (!library || system) continue;
    if (!shared.includes(path.dirname(library.file))) files.set(name, library.file);
    else folders.add(await workspace.share(library.file, name));
  }
  for (const [name, file] of new Map([...(job.data ?? []), ...files])) {
    const to = path.posix.join(folder, name);
    await upload(shell, { bytes: await readFile(file), to, executable: true }, job.signal);
  }
  return [...folders];
}

function launchScript(
  { launcher }: Site,
  { toolchain, program, args, capture }: Job,
  folder: string,
  libraryFolders: readonly string[],
): string {
  const { libraryPath } = toolchain.run;
  const log = `${/\s/.test(folder) ? `../${path.posix.basename(folder)}` : folder}.log`;
  const variables = {
    ...rldVariables(
      toolchain,
      libraryFolders,
      log,
      capture ? {} : { _RLD_ARGS: process.env._RLD_ARGS },
    ),
    ...(capture && { LC_ALL: "C", TZ: "UTC0" }),
  };
  // What the account's own start-up files put on the library path stays on it, but not for probes.
  const inherited = (name: string): string =>
    name === libraryPath && !capture ? `"\${${name}:+:}$${name}"` : "";
  const command = [...launcher, path.posix.join(folder, path.basename(program)), ...args];
  const inner = [
    `echo $$ >${shellQuote(`${folder}.pid`)}`,
    ...Object.entries(variables).map(
      ([name, value]) => `${name}=${shellQuote(value)}${inherited(name)}; export ${name}`,
    ),
    "exec 2>&3 3>&-",
    `exec ${command.map(shellQuote).join(" ")}`,
  ];
  // The outer shell stays, to turn a signal into a status; its own remark on that is dropped.
  return `
    cd ${shellQuote(folder)} || exit 126
    exec 3>&2 2>/dev/null
    /bin/sh -c ${shellQuote(inner.join("\n"))}`;
}

async function launch(
  { shell, machine }: Site,
  job: Job,
  script: string,
  pidFile: string,
): Promise<Omit<Outcome, "loaderLog">> {
  const run = async (options: ScriptOptions): Promise<Ending> =>
    endingOf((await shell.run(script, { ...options, pidFile })).status, machine);
  if (!job.capture) {
    const { stdin, stdout, stderr } = process;
    const ending = await run({ stdin, stdout, stderr, signal: job.signal }).catch((error) => {
      if (systemErrorCode(error) === "EPIPE") return endingOf(128 + SIGPIPE, machine);
      throw error;
    });
    return { ending, stdout: Buffer.of(), stderr: Buffer.of() };
  }
  const capture = new Capture(job.capture.timeoutMs, job.signal);
  const { stdout, stderr, signal } = capture;
  const stdin = Readable.from([job.capture.stdin]);
  const ending = await run({ stdin, stdout, stderr, signal }).catch((error) => {
    job.signal.throwIfAborted();
    if (error !== signal.reason) throw error;
    return error as Ending;
  });
  return { ...capture.finish(), ending };
}

function endingOf(status: number, machine: Machine): Ending {
  const number = status - 128;
  if (number < 1 || number > MAX_SIGNAL) return { kind: "exit", status };
  const name = isIrix(machine) || ![7, 10, 12].includes(number) ? signalNames[number - 1] : "";
  return { kind: "signal", status, name: name ? `SIG${name}` : `signal ${number}` };
}

/** Returns rld's messages and removes the run's files. A full disk would spoil a probe's result. */
async function collect({ shell }: Site, job: Job, folder: string, ending: Ending): Promise<string> {
  const failed = ending.kind === "exit" && ending.status === 1;
  const fromSyslog = `tail -50 /var/adm/SYSLOG 2>/dev/null | grep "[^0-9]$pid:.*rld:"`;
  const { status, stdout, stderr } = await shell.run(`
    run=${shellQuote(folder)}
    pid=\`cat "$run.pid"\`
    if test -s "$run.log"; then cat "$run.log"; else ${failed ? fromSyslog : ":"}; fi
    ${job.capture ? `echo room | cat >"$run.room"` : ":"}
    room=$?
    rm -rf "$run" "$run.log" "$run.pid" "$run.room"
    exit $room`);
  if (status !== 0) throw remoteFailure(`cannot write in ${folder} on ${shell.name}`, stderr);
  return printable(stdout.toString());
}

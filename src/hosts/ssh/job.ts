import path from "node:path";
import { Readable } from "node:stream";
import { systemErrorCode, XtcError } from "../../base/errors.js";
import { shellQuote } from "../../base/process/shell.js";
import { withoutControls } from "../../base/text.js";
import { agentVariables, crashAgentOf } from "../agent.js";
import { Capture } from "../capture.js";
import type { Ending, Job, Outcome } from "../host.js";
import { remoteFailure } from "./errors.js";
import type { Machine } from "./machine.js";
import { bringBack } from "./mirrored.js";
import { sendRun, type SentRun } from "./run-folder.js";
import { removal, type Scratch } from "./scratch.js";
import type { RemoteShell, ScriptOptions } from "./shell.js";

export interface RemoteSite {
  shell: RemoteShell;
  machine: Machine;
  scratch: Scratch;
  launcher: readonly string[];
}

const SIGPIPE = 13;
const MAX_SIGNAL = 64;
// Every Unix gives these signals the same numbers.
const SIGNALS: Record<number, string> = {
  1: "HUP",
  2: "INT",
  3: "QUIT",
  4: "ILL",
  5: "TRAP",
  6: "ABRT",
  8: "FPE",
  9: "KILL",
  11: "SEGV",
  13: "PIPE",
  14: "ALRM",
  15: "TERM",
};

/**
 * Sends a program to a new folder, runs it there, brings back its files, and removes the folder.
 */
export async function runRemotely(site: RemoteSite, job: Job): Promise<Outcome> {
  const sent = await sendRun(site, job);
  const { folder, mirror, sums } = sent;
  const result = await launch(site, job, launchScript(site, job, sent), folder);
  const undelivered =
    mirror &&
    (await bringBack(site.shell, folder, mirror, sums).then(
      () => undefined,
      (error: unknown) => {
        if (error instanceof XtcError && !site.shell.interruption.aborted) return error;
        throw error;
      },
    ));
  const loaderLog = await collect(site, job, folder, result.ending);
  const missing = job.loader.missingLibrary(loaderLog);
  const reason = `${site.shell.name} has no ${missing}`;
  const lacksThreads = missing !== undefined && missing === job.loader.threadLibrary;
  const lack = lacksThreads ? ({ need: "threads", reason } as const) : undefined;
  return { ...result, loaderLog, lack, undelivered };
}

function launchScript(
  { launcher }: RemoteSite,
  job: Job,
  { folder, workingFolder, libraryFolders, command, searched }: SentRun,
): string {
  const { toolchain, loader, capture } = job;
  const { libraryPath } = toolchain.run;
  const agent = crashAgentOf(job);
  const log = /\s/.test(folder)
    ? path.posix.relative(workingFolder, `${folder}.log`)
    : `${folder}.log`;
  const variables = {
    [libraryPath]: libraryFolders.join(":"),
    ...loader.variables(log, capture ? {} : process.env),
    ...(agent && agentVariables(job, path.basename(agent), `${folder}.log`)),
    ...(capture && { LC_ALL: "C", TZ: "UTC0" }),
  };
  // What the account's own start-up files put on the library path stays on it, but not for probes.
  const inherited = (name: string): string =>
    name === libraryPath && !capture ? `"\${${name}:+:}$${name}"` : "";
  const words = [...launcher, ...command];
  // Some shells would take such a name for an option of exec. After a setting, env does not.
  const starter = words[0]?.startsWith("-") ? 'env "PATH=$PATH" ' : "";
  const inner = [
    `echo $$ >${shellQuote(`${folder}.pid`)}`,
    ...Object.entries(variables).map(
      ([name, value]) => `${name}=${shellQuote(value)}${inherited(name)}; export ${name}`,
    ),
    ...(searched === undefined ? [] : [`PATH=${shellQuote(searched)}:$PATH; export PATH`]),
    // A core file is not the program's output, and must not come back over a file of that name.
    "(ulimit -c 0) && ulimit -c 0",
    ...(capture ? [] : [`umask ${process.umask().toString(8).padStart(3, "0")}`]),
    "exec 2>&3 3>&-",
    `exec ${starter}${words.map(shellQuote).join(" ")}`,
  ];
  // The outer shell stays, to turn a signal into a status; its own remark on that is dropped.
  return `
    cd ${shellQuote(workingFolder)} || exit 126
    exec 3>&2 2>/dev/null
    /bin/sh -c ${shellQuote(inner.join("\n"))}`;
}

async function launch(
  { shell, machine }: RemoteSite,
  job: Job,
  script: string,
  folder: string,
): Promise<Omit<Outcome, "loaderLog">> {
  const run = async (options: ScriptOptions): Promise<Ending> =>
    endingOf((await shell.run(script, { ...options, runFolder: folder })).status, machine);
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
  const name = machine.known?.signals[number] ?? SIGNALS[number];
  return { kind: "signal", status, name: name ? `SIG${name}` : `signal ${number}` };
}

/**
 * Returns the loader's messages and removes the run's files. A full disk would spoil a probe's
 * result.
 */
async function collect(
  { shell }: RemoteSite,
  job: Job,
  folder: string,
  ending: Ending,
): Promise<string> {
  const failed = ending.kind === "exit" && ending.status === 1;

  const { status, stdout, stderr } = await shell.run(`
    run=${shellQuote(folder)}
    pid=\`cat "$run.pid"\`
    if test -s "$run.log"; then cat "$run.log"; else ${(failed && job.loader.systemLog) || ":"}; fi
    ${job.capture ? `echo room | cat >"$run.room"` : ":"}
    room=$?
    ${removal('"$run"', '"$run.log" "$run.pid" "$run.room"')}
    exit $room`);
  if (status !== 0) throw remoteFailure(`cannot write in ${folder} on ${shell.name}`, stderr);
  return withoutControls(stdout.toString());
}

import path from "node:path";
import { WorkError } from "../errors/errors.js";
import { scrubbedEnvironment } from "../process/environment.js";
import { runGuarded } from "../process/guard.js";
import { shellQuote } from "../process/shell.js";
import { diagnose, type Diagnosis } from "./diagnose.js";
import type { StepLog } from "./log.js";

const STATUS_INTERVAL_MS = 200;

export interface CommandOptions {
  /** By default the step's own folder. */
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  /** Asked now and then how far the command is, with the end of its output. */
  status?: ((tail: string) => string | undefined) | undefined;
  onStart?: (pid: number) => void;
}

export interface CommandSetting {
  folder: string;
  log: StepLog;
  signal: AbortSignal;
  report: (status: string) => void;
}

export class CommandError extends WorkError {
  readonly excerpt: string;

  constructor(summary: string, { excerpt, wasKilled }: Diagnosis) {
    super(excerpt === "" ? summary : `${summary}:\n${excerpt}`, {
      hint: wasKilled
        ? "A process was killed, which usually means that memory ran out. Try a lower --jobs."
        : undefined,
    });
    this.excerpt = excerpt;
  }
}

/** The program writes straight to the log, so that no amount of output costs xtc memory. */
export async function runCommand(
  command: readonly string[],
  { folder, log, signal, report }: CommandSetting,
  { cwd = folder, env, status, onStart }: CommandOptions = {},
): Promise<void> {
  signal.throwIfAborted();
  log.write(`$ ${command.map(shellQuote).join(" ")}`);
  const start = log.size();
  const poll = setInterval(() => {
    const text = status?.(log.tail(start));
    if (text !== undefined) report(text);
  }, STATUS_INTERVAL_MS);
  const ending = await runGuarded(command, {
    cwd,
    env: { ...scrubbedEnvironment(), TMPDIR: folder, ...env },
    output: log.descriptor,
    signal,
    onStart,
  }).finally(() => clearInterval(poll));
  signal.throwIfAborted();
  if (ending.status === 0) return;

  const diagnosis = await diagnose(log.linesFrom(start));
  // A shell reports a child that SIGKILL ended as 137.
  diagnosis.wasKilled ||= ending.cause === "SIGKILL" || ending.status === 137;
  const how = ending.cause ? `ended by ${ending.cause}` : `exited with ${ending.status}`;
  throw new CommandError(`${path.basename(command[0] ?? "")} ${how}`, diagnosis);
}

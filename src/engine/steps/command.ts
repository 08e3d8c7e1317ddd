import path from "node:path";
import { WorkError } from "../../base/errors.js";
import { scrubbedEnvironment } from "../../base/process/environment.js";
import { runGuarded } from "../../base/process/guard.js";
import { shellQuote } from "../../base/process/shell.js";
import { excerptOf, type Excerpt } from "./excerpt.js";
import type { StepLog } from "./log.js";

const STATUS_INTERVAL_MS = 200;

export interface CommandOptions {
  /** By default the command runs in the step's own folder. */
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  /** A command that starts it, and that takes no blame for its failure. */
  launcher?: readonly string[];
  /** This is asked now and then how far the command is, and is given the end of its output. */
  status?: ((tail: string) => string | undefined) | undefined;
  onStart?: ((pid: number) => void) | undefined;
  /** This is given all of its output once it has ended, with any status. */
  read?: (lines: AsyncIterable<string>) => Promise<void>;
}

export interface CommandSetting {
  folder: string;
  log: StepLog;
  signal: AbortSignal;
  report: (status: string) => void;
}

export class CommandError extends WorkError {
  readonly excerpt: string;

  constructor(summary: string, { excerpt, wasKilled }: Excerpt) {
    super(
      wasKilled ? "out-of-memory" : "command-failed",
      excerpt === "" ? summary : `${summary}:\n${excerpt}`,
      {
        hint: wasKilled
          ? "A process was killed, which usually means that memory ran out. Try a lower --jobs."
          : undefined,
      },
    );
    this.excerpt = excerpt;
  }
}

/** The program writes straight to the log, so that no amount of output costs xtc memory. */
export async function runCommand(
  command: readonly string[],
  { folder, log, signal, report }: CommandSetting,
  { cwd = folder, env, status, onStart, read, launcher = [] }: CommandOptions = {},
): Promise<void> {
  signal.throwIfAborted();
  log.write(`$ ${command.map(shellQuote).join(" ")}`);
  const start = log.size();
  const poll = setInterval(() => {
    const text = status?.(log.tail(start));
    if (text !== undefined) report(text);
  }, STATUS_INTERVAL_MS);
  const ending = await runGuarded([...launcher, ...command], {
    cwd,
    env: { ...scrubbedEnvironment(), TMPDIR: folder, ...env },
    output: log.descriptor,
    signal,
    onStart,
  }).finally(() => clearInterval(poll));
  signal.throwIfAborted();
  await read?.(log.linesFrom(start));
  if (ending.status === 0) return;

  const diagnosis = await excerptOf(log.linesFrom(start));
  // A shell reports a child that SIGKILL ended as 137.
  diagnosis.wasKilled ||= ending.cause === "SIGKILL" || ending.status === 137;
  const how = ending.cause ? `ended by ${ending.cause}` : `exited with ${ending.status}`;
  throw new CommandError(`${path.basename(command[0] ?? "")} ${how}`, diagnosis);
}

import path from "node:path";
import { execa } from "execa";
import { WorkError } from "../errors/errors.js";
import { scrubbedEnvironment } from "../process/environment.js";
import { superviseGroup } from "../process/group.js";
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
  const [file = "", ...args] = command;
  log.write(`$ ${command.map(shellQuote).join(" ")}`);
  const start = log.size();
  const child = execa(file, args, {
    cwd,
    env: { ...scrubbedEnvironment(), TMPDIR: folder, ...env },
    extendEnv: false,
    stdio: ["ignore", log.descriptor, log.descriptor] as ["ignore", 1, 1],
    detached: true,
    reject: false,
  });
  if (child.pid !== undefined) onStart?.(child.pid);
  const poll = setInterval(() => {
    const text = status?.(log.tail(start));
    if (text !== undefined) report(text);
  }, STATUS_INTERVAL_MS);
  const result = await superviseGroup(child.pid, child, signal).finally(() => clearInterval(poll));
  signal.throwIfAborted();
  if (!result.failed) return;

  const name = path.basename(file);
  if (result.exitCode === undefined && !result.signal) {
    throw new WorkError(`cannot start ${file}: ${result.originalMessage}`);
  }
  const diagnosis = await diagnose(log.linesFrom(start));
  // A shell reports a child that SIGKILL ended as 137.
  diagnosis.wasKilled ||= result.signal === "SIGKILL" || result.exitCode === 137;
  const ending = result.signal ? `ended by ${result.signal}` : `exited with ${result.exitCode}`;
  throw new CommandError(`${name} ${ending}`, diagnosis);
}

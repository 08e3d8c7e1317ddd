import { constants } from "node:os";
import path from "node:path";
import { execa, type Result } from "execa";
import { WorkError } from "../base/errors.js";
import { scrubbedEnvironment } from "../base/process/environment.js";
import { Family } from "../base/process/family.js";
import { superviseGroup } from "../base/process/group.js";
import { Capture } from "./capture.js";
import type { Ending, Job, Outcome } from "./host.js";

/** An emulator on this machine, with everything that comes before the program's name. */
export interface Launch {
  file: string;
  args: readonly string[];
  env: Record<string, string>;
}

export async function spawnJob(job: Job, launch: Launch): Promise<Omit<Outcome, "loaderLog">> {
  const { file } = launch;
  const family = new Family();
  const env = { ...launch.env, ...family.environment };
  const args = [...launch.args, job.program, ...job.args];
  job.signal.throwIfAborted();
  if (!job.capture) {
    // It stays in xtc's process group, and so keeps the terminal and job control.
    const child = execa(file, args, { env, stdio: "inherit", reject: false });
    const ended = child.then(async (exit) => {
      if (job.awaitsChildren) await family.outputClosed(job.signal);
      return exit;
    });
    const exit = await family.supervise(child, ended, job.signal);
    job.signal.throwIfAborted();
    return { ending: endingOf(file, exit), stdout: Buffer.of(), stderr: Buffer.of() };
  }
  const capture = new Capture(job.capture.timeoutMs, job.signal);
  const child = execa(file, args, {
    cwd: path.dirname(job.program),
    env: { ...scrubbedEnvironment(), ...env },
    extendEnv: false,
    input: job.capture.stdin,
    buffer: false,
    detached: true,
    reject: false,
  });
  child.stdout.pipe(capture.stdout);
  child.stderr.pipe(capture.stderr);
  // A child that has left the group would hold the pipes, and so the run, open.
  const ended = family.supervise(child, child, capture.signal);
  const exit = await superviseGroup(child.pid, ended, capture.signal);
  const { ending, ...output } = capture.finish();
  job.signal.throwIfAborted();
  return { ...output, ending: ending ?? endingOf(file, exit) };
}

function endingOf(
  file: string,
  { exitCode, signal, originalMessage }: Pick<Result, "exitCode" | "signal" | "originalMessage">,
): Ending {
  if (signal) return { kind: "signal", name: signal, status: 128 + constants.signals[signal] };
  if (exitCode !== undefined) return { kind: "exit", status: exitCode };
  throw new WorkError("cannot-start", `cannot start ${file}: ${originalMessage}`);
}

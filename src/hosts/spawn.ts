import { constants } from "node:os";
import path from "node:path";
import { messageOf, WorkError } from "../base/errors.js";
import { startChild, type Exit } from "../base/process/child.js";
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
    const { child, ended } = startChild(file, args, {
      env: { ...process.env, ...env },
      stdio: "inherit",
    });
    const over = ended.then(async (exit) => {
      if (job.awaitsChildren) await family.outputClosed(job.signal);
      return exit;
    }, cannotStart(file));
    const attended = job.debugger?.attend().finally(() => child.kill("SIGKILL"));
    const [exit] = await Promise.all([family.supervise(child, over, job.signal), attended]);
    job.signal.throwIfAborted();
    return { ending: endingOf(exit), stdout: Buffer.of(), stderr: Buffer.of() };
  }
  const capture = new Capture(job.capture.timeoutMs, job.signal);
  const cwd = path.dirname(job.program);
  const options = { cwd, env: { ...scrubbedEnvironment(), ...env }, detached: true };
  const { child, ended } = startChild(file, args, options, "close");
  // A program need not read its input.
  child.stdin?.on("error", () => undefined).end(job.capture.stdin);
  child.stdout?.pipe(capture.stdout);
  child.stderr?.pipe(capture.stderr);
  // A child that has left the group would hold the pipes, and so the run, open.
  const closed = family.supervise(child, ended.catch(cannotStart(file)), capture.signal);
  const exit = await superviseGroup(child.pid, closed, capture.signal);
  const { ending, ...output } = capture.finish();
  job.signal.throwIfAborted();
  return { ...output, ending: ending ?? endingOf(exit) };
}

function endingOf({ status, cause }: Exit): Ending {
  if (cause) return { kind: "signal", name: cause, status: 128 + constants.signals[cause] };
  return { kind: "exit", status: status ?? 1 };
}

function cannotStart(file: string): (cause: unknown) => never {
  return (cause) => {
    throw new WorkError("cannot-start", `cannot start ${file}: ${messageOf(cause)}`, { cause });
  };
}

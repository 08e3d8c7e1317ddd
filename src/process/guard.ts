import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { packageRoot } from "../locations.js";
import { superviseGroup } from "./group.js";

const GUARD = path.join(packageRoot, "templates/guard.sh");
const ANNOUNCE_AND_RUN = 'echo $$ >&3 && exec "$@" 3>&-';

export interface GuardedOptions {
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** The open file that gets both of its outputs. */
  output: number;
  signal: AbortSignal;
  onStart?: ((pid: number) => void) | undefined;
}

export interface Ending {
  status: number | null;
  cause: NodeJS.Signals | null;
}

/** Runs a command so that nothing which it starts outlives it, or xtc, however xtc ends. */
export async function runGuarded(
  command: readonly string[],
  { cwd, env, output, signal, onStart }: GuardedOptions,
): Promise<Ending> {
  const guard = spawn("/bin/sh", [GUARD], {
    cwd: "/",
    env: { PATH: `${process.env.PATH}:/usr/bin:/bin`, LC_ALL: "C" },
    stdio: ["pipe", "ignore", "ignore"],
    detached: true,
  });
  const swept = once(guard, "exit");
  try {
    const child = spawn("/bin/sh", ["-c", ANNOUNCE_AND_RUN, "xtc", ...command], {
      cwd,
      env,
      stdio: ["ignore", output, output, guard.stdin],
      detached: true,
    });
    const ended = once(child, "exit") as Promise<[Ending["status"], Ending["cause"]]>;
    if (child.pid !== undefined) onStart?.(child.pid);
    const [status, cause] = await superviseGroup(child.pid, ended, signal);
    return { status, cause };
  } finally {
    guard.stdin.destroy();
    await swept;
  }
}

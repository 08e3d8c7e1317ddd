import path from "node:path";
import { packageRoot } from "../locations.js";
import { startChild, type Exit } from "./child.js";
import { superviseGroup } from "./group.js";

const GUARD = path.join(packageRoot, "toolchains/templates/guard.sh");
const ANNOUNCE_AND_RUN = 'echo $$ >&3 && exec "$@" 3>&-';

export interface GuardedOptions {
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** The open file that gets both of its outputs. */
  output: number;
  signal: AbortSignal;
  onStart?: ((pid: number) => void) | undefined;
}

/** Runs a command so that nothing which it starts outlives it, or xtc, however xtc ends. */
export async function runGuarded(
  command: readonly string[],
  { cwd, env, output, signal, onStart }: GuardedOptions,
): Promise<Exit> {
  const { child: guard, ended: swept } = startChild("/bin/sh", [GUARD], {
    cwd: "/",
    env: { PATH: `${process.env.PATH}:/usr/bin:/bin`, LC_ALL: "C" },
    stdio: ["pipe", "ignore", "ignore"],
    detached: true,
  });

  try {
    const { child, ended } = startChild("/bin/sh", ["-c", ANNOUNCE_AND_RUN, "xtc", ...command], {
      cwd,
      env,
      stdio: ["ignore", output, output, guard.stdin],
      detached: true,
    });

    if (child.pid !== undefined) onStart?.(child.pid);
    return await superviseGroup(child.pid, ended, signal);
  } finally {
    guard.stdin?.destroy();
    await swept;
  }
}

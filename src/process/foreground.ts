import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";

/** Runs the user's own command on xtc's streams, and returns the status that a shell would. */
export async function runInForeground(
  command: readonly string[],
  env: NodeJS.ProcessEnv,
  signal: AbortSignal,
): Promise<number> {
  signal.throwIfAborted();
  // Through a shell, so that a preloaded library sees the launch, and a missing command gives 127.
  const child = spawn("/bin/sh", ["-c", 'exec "$@"', "xtc", ...command], {
    env: { ...process.env, ...env },
    stdio: "inherit",
  });
  signal.addEventListener("abort", () => child.kill());
  const [status, cause] = (await once(child, "exit")) as [number, NodeJS.Signals | null];
  signal.throwIfAborted();
  return cause ? 128 + constants.signals[cause] : status;
}

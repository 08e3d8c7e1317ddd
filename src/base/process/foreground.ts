import { constants } from "node:os";
import { startChild } from "./child.js";
import { Family } from "./family.js";

// Ctrl-C reaches the whole command, and an xtc within it must not get a second signal as it tidies
// up.
const PATIENCE_MS = 5000;

/** Runs the user's own command on xtc's streams, and returns the status that a shell would. */
export async function runInForeground(
  command: readonly string[],
  env: NodeJS.ProcessEnv,
  signal: AbortSignal,
): Promise<number> {
  signal.throwIfAborted();
  const family = new Family(PATIENCE_MS);
  // It starts through a shell, so that a preloaded library sees the launch, and a missing command
  // gives 127.
  const { child, ended } = startChild("/bin/sh", ["-c", 'exec "$@"', "xtc", ...command], {
    env: { ...process.env, ...env, ...family.environment },
    stdio: "inherit",
  });

  const { status, cause } = await family.supervise(child, ended, signal);
  signal.throwIfAborted();
  return cause ? 128 + constants.signals[cause] : (status ?? 1);
}

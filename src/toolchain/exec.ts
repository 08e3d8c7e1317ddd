import { constants } from "node:os";
import { execa } from "execa";
import type { SelectingOptions } from "../commands/options.js";
import { lendHost } from "../hosts/lend.js";
import { loadRecipe, selectWith } from "../recipe/load.js";
import { requireBuilt } from "./build.js";
import { shellEnvironment } from "./environment.js";

export interface ExecOptions extends SelectingOptions {
  host?: string;
  direct?: boolean;
}

/** Runs a command with a toolchain's environment, and returns the status that a shell would. */
export async function execInToolchain(
  name: string,
  command: readonly string[],
  options: ExecOptions,
  signal: AbortSignal,
): Promise<number> {
  const recipe = loadRecipe(selectWith(name, options));
  const toolchain = await requireBuilt(recipe.selection);
  const env = shellEnvironment(toolchain, recipe);
  // A command that only compiles must not need qemu.
  if (options.host === undefined && !options.direct) return run(command, env, signal);
  return lendHost(recipe, toolchain, { ...options, signal }, ({ environment }) =>
    run(command, { ...env, ...environment }, signal),
  );
}

async function run(
  command: readonly string[],
  env: NodeJS.ProcessEnv,
  cancelSignal: AbortSignal,
): Promise<number> {
  // Through a shell, so that --direct holds for the command itself, and a missing one gives 127.
  const args = ["-c", 'exec "$@"', "xtc", ...command];
  const result = await execa("/bin/sh", args, {
    env,
    stdio: "inherit",
    reject: false,
    cancelSignal,
  });
  cancelSignal.throwIfAborted();
  return result.signal ? 128 + constants.signals[result.signal] : (result.exitCode ?? 1);
}

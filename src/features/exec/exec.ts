import { runInForeground } from "../../base/process/foreground.js";
import { lendHost } from "../../catalog/lend.js";
import { loadRecipe } from "../../recipe/load.js";
import { selectWith, type SelectingOptions } from "../../recipe/selection.js";
import { requireBuilt } from "../../toolchain/built/require.js";
import { shellEnvironment } from "../../toolchain/environment.js";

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
  if (options.host === undefined && !options.direct) return runInForeground(command, env, signal);
  return lendHost(recipe, toolchain, { ...options, signal }, ({ environment }) =>
    runInForeground(command, { ...env, ...environment }, signal),
  );
}

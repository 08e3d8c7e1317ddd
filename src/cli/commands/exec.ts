import type { Command } from "commander";
import type { ExecOptions } from "../../features/exec/exec.js";
import { hostOption, selectsRecipe } from "./options.js";

export function register(program: Command, signal: AbortSignal): void {
  selectsRecipe(program.command("exec"))
    .description("run one command of this machine in the environment of `xtc env`")
    .usage("[options] <RECIPE> -- <COMMAND...>")
    .argument("<COMMAND...>", "the command and its arguments, after --")
    .addOption(hostOption())
    .option("--direct", "let it start target programs as it would any other, as `make check` does")
    .action(async (recipe: string, command: string[], options: ExecOptions) => {
      const { execInToolchain } = await import("../../features/exec/exec.js");
      process.exitCode = await execInToolchain(recipe, command, options, signal);
    });
}

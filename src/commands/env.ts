import type { Command } from "commander";
import { shellQuote } from "../process/shell.js";
import { jsonOption, selectsRecipe, type SelectingOptions } from "./options.js";
import { printJson } from "./output.js";

export function register(program: Command): void {
  selectsRecipe(program.command("env"))
    .description('print the exports that make a shell use a toolchain: eval "$(xtc env RECIPE)"')
    .addOption(jsonOption())
    .action(async (name: string, options: SelectingOptions & { json?: boolean }) => {
      const { loadRecipe, selectWith } = await import("../recipe/load.js");
      const { requireBuilt } = await import("../toolchain/build.js");
      const { shellEnvironment } = await import("../toolchain/environment.js");
      const selection = selectWith(name, options);
      const variables = shellEnvironment(await requireBuilt(selection), loadRecipe(selection));
      if (options.json) return printJson(variables);
      for (const [name, value] of Object.entries(variables)) {
        console.log(`export ${name}=${shellQuote(value)}`);
      }
    });
}

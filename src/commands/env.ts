import type { Command } from "commander";
import { shellQuote } from "../process/shell.js";
import { toolEnvironment } from "../toolchain/environment.js";
import { jsonOption, selectsRecipe, type SelectingOptions } from "./options.js";
import { printJson } from "./output.js";

export function register(program: Command): void {
  selectsRecipe(program.command("env"))
    .description('print the exports that make a shell use a toolchain: eval "$(xtc env RECIPE)"')
    .addOption(jsonOption())
    .action(async (recipe: string, options: SelectingOptions & { json?: boolean }) => {
      const { selectRecipe } = await import("../recipe/load.js");
      const { OPEN_SYSROOT } = await import("../sysroot/store.js");
      const { requireBuilt } = await import("../toolchain/build.js");
      const selection = selectRecipe(recipe, options.set, options.sysroot);
      const variables = {
        ...toolEnvironment(await requireBuilt(selection)),
        XTC_TARGET: selection.recipe,
        XTC_SYSROOT: selection.sysroot ?? OPEN_SYSROOT,
      };
      if (options.json) return printJson(variables);
      for (const [name, value] of Object.entries(variables)) {
        console.log(`export ${name}=${shellQuote(value)}`);
      }
    });
}

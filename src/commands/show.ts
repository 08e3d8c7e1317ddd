import type { Command } from "commander";
import { jsonOption, selectsRecipe, type SelectingOptions } from "./options.js";
import { printJson } from "./output.js";

export function register(program: Command): void {
  selectsRecipe(program.command("show"))
    .description("print a recipe with its parents merged in and its variables expanded")
    .addOption(jsonOption())
    .action(async (name: string, options: SelectingOptions & { json?: boolean }) => {
      const { loadRecipe, selectWith } = await import("../recipe/load.js");
      const { dump } = await import("js-yaml");
      const recipe = loadRecipe(selectWith(name, options));
      if (options.json) return printJson(recipe);
      process.stdout.write(dump(JSON.parse(JSON.stringify(recipe)), { lineWidth: -1 }));
    });
}

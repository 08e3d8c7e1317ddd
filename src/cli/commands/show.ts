import type { Command } from "commander";
import type { SelectingOptions } from "../../recipe/selection.js";
import { printJson } from "../print/json.js";
import { jsonOption, selectsRecipe } from "./options.js";

export function register(program: Command): void {
  selectsRecipe(program.command("show"))
    .description("print a recipe with its parents merged in and its variables expanded")
    .addOption(jsonOption())
    .action(async (name: string, options: SelectingOptions & { json?: boolean }) => {
      const { loadRecipe } = await import("../../recipe/load.js");
      const { selectWith } = await import("../../recipe/selection.js");
      const { dump } = await import("js-yaml");
      const recipe = loadRecipe(selectWith(name, options));
      if (options.json) return printJson(recipe);
      process.stdout.write(dump(JSON.parse(JSON.stringify(recipe)), { lineWidth: -1 }));
    });
}

import type { Command } from "commander";
import { formatTable } from "../../base/text.js";
import { printJson } from "../print/json.js";
import { jsonOption } from "./options.js";

export function register(program: Command): void {
  program
    .command("list")
    .description("list the shipped recipes and all that have been built, with their state")
    .addOption(jsonOption())
    .action(async (options: { json?: boolean }) => {
      const { listRecipes } = await import("../../features/list/list.js");
      const recipes = await listRecipes();
      if (options.json) return printJson({ recipes });
      const rows = recipes.map((each) => [
        each.label,
        each.state,
        each.abi,
        each.isa,
        each.description,
      ]);
      console.log(formatTable([["RECIPE", "STATE", "ABI", "ISA", "DESCRIPTION"], ...rows]));
    });
}

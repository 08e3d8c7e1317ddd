import type { Command } from "commander";
import { shellQuote } from "../../base/process/shell.js";
import type { SelectingOptions } from "../../recipe/selection.js";
import { printJson } from "../print/json.js";
import { jsonOption, lineTablesOption, selectsRecipe } from "./options.js";

interface Options extends SelectingOptions {
  bitcode?: boolean;
  lineTables: boolean;
  json?: boolean;
}

export function register(program: Command, signal: AbortSignal): void {
  selectsRecipe(program.command("env"))
    .description('print the exports that make a shell use a toolchain: eval "$(xtc env RECIPE)"')
    .option("--bitcode", "make its compiler put bitcode in each object, with no tracing")
    .addOption(lineTablesOption())
    .addOption(jsonOption())
    .action(async (name: string, options: Options) => {
      const { loadRecipe } = await import("../../recipe/load.js");
      const { selectWith } = await import("../../recipe/selection.js");
      const { requireBuilt } = await import("../../toolchain/built/require.js");
      const { shellEnvironment } = await import("../../toolchain/environment.js");
      let toolchain = await requireBuilt(selectWith(name, options));
      if (options.bitcode) {
        const { embeddingVariant } = await import("../../features/bitcode/variant.js");
        toolchain = await embeddingVariant(toolchain, options.lineTables, signal);
      }
      const variables = shellEnvironment(toolchain, loadRecipe(toolchain.selection));
      if (options.json) return printJson(variables);
      for (const [name, value] of Object.entries(variables)) {
        console.log(`export ${name}=${shellQuote(value)}`);
      }
    });
}

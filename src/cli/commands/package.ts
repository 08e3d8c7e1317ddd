import type { Command } from "commander";
import { formatBytes } from "../../base/text.js";
import type { PackageOptions } from "../../features/package/pack.js";
import type { SelectingOptions } from "../../recipe/selection.js";
import { printJson } from "../print/json.js";
import { buildsSteps, jsonOption, selectsRecipe } from "./options.js";

type Options = SelectingOptions & Omit<PackageOptions, "signal"> & { json?: boolean };

export function register(program: Command, signal: AbortSignal): void {
  buildsSteps(selectsRecipe(program.command("package")))
    .description("write a toolchain as a .tar.gz that needs no xtc, and print its path")
    .option("-o, --output <FILE>", "the archive (default: RECIPE-PLATFORM.tar.gz)")
    .option("--include-sysroot", "allow the files of --sysroot in it")
    .addOption(jsonOption())
    .action(async (name: string, options: Options) => {
      const { loadRecipe } = await import("../../recipe/load.js");
      const { selectWith } = await import("../../recipe/selection.js");
      const { needsText, packageToolchain } = await import("../../features/package/pack.js");
      const recipe = loadRecipe(selectWith(name, options));
      const report = await packageToolchain(recipe, { ...options, signal });
      if (options.json) return printJson(report);
      console.error(`${formatBytes(report.bytes)}, SHA-256 ${report.sha256}`);
      console.error(`It needs ${report.platform}, with a POSIX shell${needsText(report.needs)}`);
      console.log(report.file);
    });
}

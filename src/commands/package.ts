import type { Command } from "commander";
import type { PackageOptions } from "../package/pack.js";
import { buildsSteps, jsonOption, selectsRecipe, type SelectingOptions } from "./options.js";
import { formatBytes, printJson } from "./output.js";

type Options = SelectingOptions & Omit<PackageOptions, "signal"> & { json?: boolean };

export function register(program: Command, signal: AbortSignal): void {
  buildsSteps(selectsRecipe(program.command("package")))
    .description("write a toolchain as a .tar.gz that needs no xtc, and print its path")
    .option("-o, --output <FILE>", "the archive (default: RECIPE-PLATFORM.tar.gz)")
    .option("--include-sysroot", "allow the files of --sysroot in it")
    .addOption(jsonOption())
    .action(async (name: string, options: Options) => {
      const { loadRecipe, selectWith } = await import("../recipe/load.js");
      const { needsText, packageToolchain } = await import("../package/pack.js");
      const recipe = loadRecipe(selectWith(name, options));
      const report = await packageToolchain(recipe, { ...options, signal });
      if (options.json) return printJson(report);
      console.error(`${formatBytes(report.bytes)}, SHA-256 ${report.sha256}`);
      console.error(`It needs ${report.platform}, with a POSIX shell${needsText(report.needs)}`);
      console.log(report.file);
    });
}

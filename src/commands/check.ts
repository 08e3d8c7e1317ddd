import type { Command } from "commander";
import type { CheckOptions } from "../check/run.js";
import { collect, jsonOption, sysrootOption } from "./options.js";

export function register(program: Command): void {
  program
    .command("check")
    .description("say why IRIX's rld would reject a binary, or load it wrongly")
    .argument("<FILE...>", "programs, libraries, objects, or folders of them")
    .option("--target <RECIPE>", "the toolchain (default: $XTC_TARGET, or by each file's ABI)")
    .addOption(sysrootOption())
    .option("-L, --library-path <DIR>", "also look for libraries here; repeatable", collect)
    .option("--layout", "show the segments of two files side by side instead")
    .addOption(jsonOption())
    .action(async (files: string[], options: CheckOptions) => {
      const { check, compareLayouts } = await import("../check/run.js");
      if (options.layout) compareLayouts(files, options);
      else process.exitCode = await check(files, options);
    });
}

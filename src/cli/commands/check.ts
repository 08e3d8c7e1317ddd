import type { Command } from "commander";
import type { CheckOptions } from "../../features/check/check.js";
import { printJson } from "../print/json.js";
import { collect, jsonOption, sysrootOption } from "./options.js";

const JSON_VERSION = 1;

type Options = CheckOptions & { layout?: boolean; json?: boolean };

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
    .action(check);
}

async function check(given: string[], options: Options): Promise<void> {
  const feature = await import("../../features/check/check.js");
  if (options.layout) {
    const layouts = feature.layoutsOf(given);
    if (options.json) return printJson({ version: JSON_VERSION, layouts });
    return console.log((await import("../print/layout.js")).formatLayouts(...layouts));
  }
  const { hasErrors } = await import("../../irix/check/check.js");
  const { formatReports } = await import("../../irix/check/format.js");
  const files = await feature.check(given, options);
  if (options.json) printJson({ version: JSON_VERSION, files });
  else console.log(formatReports(files));
  process.exitCode = files.some(({ findings }) => hasErrors(findings)) ? 1 : 0;
}

import { Option, type Command } from "commander";
import type { BundleOptions } from "../../features/bundle/bundle.js";
import { MAX_REVISION } from "../../formats/inst/version.js";
import {
  buildsSteps,
  collect,
  fromSourceOption,
  jsonOption,
  setOption,
  sysrootOption,
} from "./options.js";

type Options = Omit<BundleOptions, "signal" | "revision"> & { revision: string; json?: boolean };

export function register(program: Command, signal: AbortSignal): void {
  const revisions = Array.from({ length: MAX_REVISION + 1 }, (_, number) => String(number));
  buildsSteps(program.command("bundle"))
    .description(
      "pack ports or programs for IRIX with the libraries that they need, and print the path",
    )
    .argument("<PORT_OR_FILE...>", "ports, programs, libraries, data files, and trees")
    .requiredOption("-o, --output <OUT>", "a .tar.gz, or a .tardist for Software Manager and inst")
    .option(
      "--target <RECIPE>",
      "the toolchain (default: by the files, $XTC_TARGET, or the last built)",
    )
    .option("-L, --library-path <DIR>", "also look for libraries here; repeatable", collect)
    .addOption(
      new Option("--revision <N>", "makes a tardist newer than one of the same releases")
        .choices(revisions)
        .default("0"),
    )
    .addOption(setOption())
    .addOption(sysrootOption())
    .addOption(fromSourceOption())
    .addOption(jsonOption())
    .action(async (words: string[], options: Options) => {
      const { bundle } = await import("../../features/bundle/bundle.js");
      const { printBundle } = await import("../print/bundle.js");
      const report = await bundle(words, {
        ...options,
        revision: Number(options.revision),
        signal,
      });
      printBundle(report, options.json ?? false);
    });
}

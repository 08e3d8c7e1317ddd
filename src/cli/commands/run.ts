import type { Command } from "commander";
import type { RunOptions } from "../../features/run/run-file.js";
import { reportError } from "../print/error.js";
import { collect, hostOption, positiveInteger } from "./options.js";

export function register(program: Command, signal: AbortSignal): void {
  program
    .command("run")
    .description("run a cross-compiled program; its streams and exit status pass through")
    .argument("<FILE>", "the program")
    .argument("[ARG...]", "its arguments")
    .addOption(hostOption())
    .option("--target <RECIPE>", "the toolchain (default: $XTC_TARGET, or by the file's ABI)")
    .option("--sysroot <NAME>", "its sysroot (default: $XTC_SYSROOT, the host's, or the open one)")
    .option("-L, --library-path <DIR>", "also look for libraries here; repeatable", collect)
    .option("--with <PATH>", "a file or folder to send to a remote host; repeatable", collect)
    .option("--argv0 <NAME>", "the name that it sees as its own")
    .option(
      "--timeout <S>",
      "stop it and its children after S seconds, with status 124",
      positiveInteger,
    )
    .option("--from-build", "take libraries, files and xtc.yaml from the build that is running it")
    .passThroughOptions()
    .action(async (file: string, args: string[], options: RunOptions) => {
      const { runFile } = await import("../../features/run/run-file.js");
      const { status, undelivered } = await runFile(file, args, options, signal);
      const delivery = undelivered ? reportError(undelivered) : 0;
      process.exitCode = status || delivery;
    });
}

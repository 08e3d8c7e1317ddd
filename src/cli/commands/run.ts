import type { Command } from "commander";
import type { RunOptions } from "../../features/run/run-file.js";
import { reportError } from "../print/error.js";
import { collect, positiveInteger, startsProgram } from "./options.js";

export const CRASH_COMMAND = "crash";

export function register(program: Command, signal: AbortSignal): void {
  startsProgram(program.command("run"))
    .description("run a cross-compiled program; its streams and exit status pass through")
    .option("--with <PATH>", "a file or folder to send to a remote host; repeatable", collect)
    .option("--trace", "list its calls into libc, with their results, on stderr")
    .option(
      "--timeout <S>",
      "stop it and its children after S seconds, with status 124",
      positiveInteger,
    )
    .option("--from-build", "take libraries, files and xtc.yaml from the build that is running it")
    .action(async (file: string, args: string[], options: RunOptions) => {
      const { runFile } = await import("../../features/run/run-file.js");
      const { status, undelivered } = await runFile(file, args, options, signal);
      const delivery = undelivered ? reportError(undelivered) : 0;
      process.exitCode = status || delivery;
    });

  // A run from a build starts this, so that the next runs need not log in again.
  program
    .command("keep-connection", { hidden: true })
    .arguments("<HOST> <SOCKET>")
    .action(async (host: string, socket: string) => {
      await (await import("../../catalog/shared.js")).keepSshHost(host, socket, signal);
    });

  // The simulator starts this when a program has crashed.
  program
    .command(CRASH_COMMAND, { hidden: true })
    .arguments("<FILE> <REPORT>")
    .action(async (file: string, report: string) => {
      await (await import("../../features/run/crash.js")).showSimulatedCrash(report, file);
    });
}

import type { Command } from "commander";
import type { DoctorOptions } from "../requirements/doctor.js";
import { fromSourceOption, jsonOption } from "./options.js";

export function register(program: Command, signal: AbortSignal): void {
  program
    .command("doctor")
    .description("say what this machine lacks, or why a host cannot be reached")
    .argument("[RECIPE...]", "names or paths (default: the IRIX recipes)")
    .option("--install", "install what is missing, with apt")
    .option("--host <H>", "try this host instead: connect, log in, shell, upload, run")
    .addOption(fromSourceOption())
    .addOption(jsonOption())
    .action(async (recipes: string[], options: DoctorOptions & { host?: string }) => {
      const { doctor, doctorHost } = await import("../requirements/doctor.js");
      const isWell = await (options.host === undefined
        ? doctor(recipes, options, signal)
        : doctorHost(options.host, options, signal));
      process.exitCode = isWell ? 0 : 1;
    });
}

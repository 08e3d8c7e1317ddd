import type { Command } from "commander";
import type { DoctorOptions } from "../../features/doctor/doctor.js";
import { printDiagnoses, printExamination } from "../print/doctor.js";
import { printJson } from "../print/json.js";
import { fromSourceOption, jsonOption } from "./options.js";

type Options = DoctorOptions & { host?: string; json?: boolean };

export function register(program: Command, signal: AbortSignal): void {
  program
    .command("doctor")
    .description("say what this machine lacks, or why a host cannot be reached")
    .argument("[RECIPE...]", "names or paths (default: the IRIX recipes)")
    .option(
      "--install",
      "install what is missing: with apt if you may use it, and otherwise as --user",
    )
    .option("--user", "install it into XTC_HOME, from conda-forge and pinned Debian packages")
    .option("--host <H>", "try this host instead: connect, log in, shell, upload, run")
    .addOption(fromSourceOption())
    .addOption(jsonOption())
    .action(async (recipes: string[], options: Options) => {
      const ok = await (options.host === undefined
        ? examineMachine(recipes, options, signal)
        : examineHost(options.host, options, signal));
      process.exitCode = ok ? 0 : 1;
    });
}

async function examineMachine(
  recipes: string[],
  options: Options,
  signal: AbortSignal,
): Promise<boolean> {
  const { doctor } = await import("../../features/doctor/doctor.js");
  const examination = await doctor(recipes, options, signal);
  if (options.json) printJson(examination);
  else printExamination(examination);
  return examination.ok;
}

async function examineHost(host: string, { json }: Options, signal: AbortSignal): Promise<boolean> {
  const { diagnoseHost } = await import("../../features/doctor/host.js");
  const steps = await diagnoseHost(host, { signal });
  const ok = steps.every((step) => step.ok);
  if (json) printJson({ ok, host, steps });
  else printDiagnoses(steps);
  return ok;
}

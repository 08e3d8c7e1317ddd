import type { Command } from "commander";
import type { VerifyOptions } from "../../features/verify/verify.js";
import { printJson } from "../print/json.js";
import {
  buildsSteps,
  collect,
  fromSourceOption,
  hostOption,
  jsonOption,
  positiveInteger,
  setOption,
  sysrootOption,
} from "./options.js";

export function register(program: Command, signal: AbortSignal): void {
  buildsSteps(program.command("verify"))
    .description("build and run the probes that prove a toolchain")
    .argument("[RECIPE]", "a name or a path (default: the built recipes that the host can run)")
    .addOption(hostOption())
    .option("--only <PATTERN>", "the probes whose GROUP/NAME holds this; repeatable", collect)
    .option("--flag <FLAG>", "add a flag to every compiler command; repeatable", collect)
    .option("--timeout <S>", "seconds that one probe may run", positiveInteger, 60)
    .option("--junit <FILE>", "also write a JUnit report")
    .addOption(setOption())
    .addOption(sysrootOption())
    .addOption(fromSourceOption())
    .addOption(jsonOption())
    .action(async (recipe: string | undefined, options: VerifyOptions & { json?: boolean }) => {
      const { verify } = await import("../../features/verify/verify.js");
      const { formatReport } = await import("../print/verify.js");
      process.exitCode = await verify(recipe, options, signal, (report) =>
        options.json ? printJson(report) : console.log(formatReport(report)),
      );
    });
}

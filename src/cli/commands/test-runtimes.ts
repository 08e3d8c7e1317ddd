import { Option, type Command } from "commander";
import type { SuitesOptions } from "../../features/test-runtimes/run.js";
import { printJson } from "../print/json.js";
import {
  collect,
  hostOption,
  jobsOption,
  jsonOption,
  positiveInteger,
  selectsRecipe,
} from "./options.js";

const JSON_VERSION = 1;

export function register(program: Command, signal: AbortSignal): void {
  selectsRecipe(program.command("test-runtimes"))
    .description("run LLVM's own tests of libunwind, libc++abi and libc++; a stopped run resumes")
    .addOption(hostOption())
    .option("--sample <N>", "how many of libc++'s tests", positiveInteger, 1500)
    .option("--seed <N>", "which sample", positiveInteger, 1)
    .addOption(new Option("--all", "all of libc++'s tests").conflicts(["sample", "seed"]))
    .option("--only <PATTERN>", "the tests whose SUITE/PATH holds this; repeatable", collect)
    .option("--restart", "forget the results so far")
    .option("--timeout <S>", "seconds that one program may run", positiveInteger, 600)
    .addOption(jobsOption())
    .addOption(jsonOption())
    .action(async (recipe: string, options: Omit<SuitesOptions, "signal"> & { json?: boolean }) => {
      const { testRuntimes } = await import("../../features/test-runtimes/run.js");
      const { formatSuites } = await import("../print/suites.js");
      const report = await testRuntimes(recipe, { ...options, signal });
      if (options.json) printJson({ version: JSON_VERSION, ...report });
      else console.log(formatSuites(report));
      process.exitCode = report.ok ? 0 : 1;
    });
}

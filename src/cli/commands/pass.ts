import type { Command } from "commander";
import type { PassOptions } from "../../features/pass/run.js";
import { collect, fromSourceOption, setOption, sysrootOption } from "./options.js";

export function register(program: Command, signal: AbortSignal): void {
  const pass = program.command("pass").description("write and run LLVM pass plugins");

  pass
    .command("new")
    .description("start a pass in a new folder, and print the path of its source")
    .argument("<NAME>", "the name of the pass and of its folder")
    .action(async (name: string) => {
      console.log((await import("../../features/pass/new.js")).newPass(name));
    });

  pass
    .command("run")
    .description("build a pass if it has changed, and run it on a file")
    .argument("<NAME>", "its folder, or a shipped pass: block-iterator, block-splitter")
    .argument("<FILE>", "C, C++, IR, bitcode, or a binary that holds bitcode")
    .argument("[FLAG...]", "for compiling a source, after --")
    .option("-o, --output <OUT>", "write the result: IR for .ll, else bitcode")
    .option("-O, --option <NAME=VALUE>", "an option of the pass; repeatable", collect)
    .option("--target <RECIPE>", "compile with this toolchain (default: for this machine)")
    .addOption(setOption())
    .addOption(sysrootOption())
    .addOption(fromSourceOption())
    .action(async (name: string, file: string, flags: string[], options: PassOptions) => {
      const { runPass } = await import("../../features/pass/run.js");
      const changed = await runPass(name, file, flags, options, signal);
      if (changed) process.stdout.write(changed);
    });

  pass
    .command("test")
    .description("build a pass if it has changed, and run the FileCheck tests in its folder")
    .argument("<NAME>", "its folder")
    .action(async (name: string) => {
      const { testPass } = await import("../../features/pass/test.js");
      const results = await testPass(name, signal);
      for (const { file, ok, output } of results) {
        console.log(ok ? `PASS: ${file}` : `FAIL: ${file}\n${output}`);
      }
      process.exitCode = results.every(({ ok }) => ok) ? 0 : 1;
    });
}

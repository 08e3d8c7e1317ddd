import { Option, type Command } from "commander";
import type { NewOptions } from "../../features/new/project.js";
import { fromSourceOption, setOption, sysrootOption } from "./options.js";

export function register(program: Command): void {
  program
    .command("new")
    .description("write a small project with a library, a test and a port file")
    .argument("<NAME>", "its name, which is also that of its new folder")
    .option("--target <RECIPE>", "the toolchain (default: $XTC_TARGET, or the one built last)")
    .addOption(
      new Option("--system <SYSTEM>", "what builds it")
        .choices(["cmake", "meson", "make"])
        .default("cmake"),
    )
    .addOption(setOption())
    .addOption(sysrootOption())
    .addOption(fromSourceOption())
    .action(async (name: string, options: NewOptions) => {
      const { newProject } = await import("../../features/new/project.js");
      const commands = await newProject(name, options);
      console.error(`To build and test ${name}, run:`);
      console.log(commands.join("\n"));
    });
}

import type { Command } from "commander";
import type { DeployOptions } from "../../features/deploy/deploy.js";
import { collect, jsonOption } from "./options.js";

export function register(program: Command, signal: AbortSignal): void {
  program
    .command("deploy")
    .description("copy files, or a port's tree, with every non-system library that they need")
    .argument("<FILE...>", "programs, libraries, data files, and trees")
    .requiredOption("--to <DIR>", "the folder; it is made if need be")
    .option("--host <H>", "an SSH host (default: this machine)")
    .option("--target <RECIPE>", "the toolchain (default: $XTC_TARGET, or by each file's ABI)")
    .option("--sysroot <NAME>", "its sysroot (default: $XTC_SYSROOT, the host's, or the open one)")
    .option("-L, --library-path <DIR>", "also look for libraries here; repeatable", collect)
    .addOption(jsonOption())
    .action(async (files: string[], options: DeployOptions & { json?: boolean }) => {
      const { deploy } = await import("../../features/deploy/deploy.js");
      const { printDeployment } = await import("../print/deploy.js");
      printDeployment(await deploy(files, options, signal), options.json ?? false);
    });
}

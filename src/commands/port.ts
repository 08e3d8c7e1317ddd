import { Option, type Command } from "commander";
import { UsageError } from "../errors/errors.js";
import type { PortOptions } from "../ports/make.js";
import { buildsSteps, collect, hostOption, jsonOption } from "./options.js";
import { fromSourceOption, setOption, sysrootOption } from "./options.js";

type Options = Omit<PortOptions, "target" | "signal"> & {
  target?: string;
  remove?: boolean;
  json?: boolean;
};

export function register(program: Command, signal: AbortSignal): void {
  buildsSteps(program.command("port"))
    .description(
      "build third-party software, check it, add it to the toolchain, and print its tree",
    )
    .argument("[NAME]", "a shipped port, or a path (default: list the ports)")
    .option("--target <RECIPE>", "the toolchain (default: $XTC_TARGET)")
    .option("--test", "also run its tests")
    .addOption(hostOption())
    .addOption(new Option("--remove", "take it out of the toolchain instead").conflicts("test"))
    .option("--archive <FILE>", "a source archive to use, not download; repeatable", collect)
    .addOption(setOption())
    .addOption(sysrootOption())
    .addOption(fromSourceOption())
    .addOption(jsonOption())
    .action((name: string | undefined, options: Options) => port(name, options, signal));
}

async function port(name: string | undefined, given: Options, signal: AbortSignal): Promise<void> {
  const { selectWith } = await import("../recipe/load.js");
  const { printPort, printPorts } = await import("../ports/report.js");
  const { XTC_TARGET, XTC_SYSROOT } = process.env;
  const { target = XTC_TARGET || undefined, json = false } = given;
  const sysroot = given.sysroot ?? ((given.target === undefined && XTC_SYSROOT) || undefined);
  const choice = { ...given, ...(sysroot !== undefined && { sysroot }) };
  if (name === undefined) {
    if (given.test || given.remove) throw new UsageError("name a port; `xtc port` lists them");
    const { lastBuild } = await import("../toolchain/registry.js");
    return printPorts(target ? lastBuild(selectWith(target, choice)) : undefined, json);
  }
  if (target === undefined) {
    throw new UsageError(`say what ${name} is for`, { hint: "Add --target, such as irix-mips64." });
  }
  if (given.remove) {
    const { requireBuilt } = await import("../toolchain/build.js");
    const { removePort } = await import("../ports/install.js");
    const { recipeName } = await import("../recipe/locate.js");
    const toolchain = await requireBuilt(selectWith(target, choice));
    return removePort(toolchain, recipeName(name), signal);
  }
  const { makePort } = await import("../ports/make.js");
  const report = await makePort(name, { ...choice, target, signal });
  printPort(report, json);
  process.exitCode = report.ok ? 0 : 1;
}

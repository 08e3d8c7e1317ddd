import { Option, type Command } from "commander";
import { UsageError } from "../../base/errors.js";
import type { PortOptions } from "../../features/port/make.js";
import type { SelectingOptions, Selection } from "../../recipe/selection.js";
import {
  buildsSteps,
  collect,
  fromSourceOption,
  hostOption,
  jsonOption,
  setOption,
  sysrootOption,
} from "./options.js";

type Options = Omit<PortOptions, "signal"> &
  SelectingOptions & {
    dryRun?: boolean;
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
    .addOption(
      new Option("--dry-run", "list the steps, and which of them would run").conflicts("remove"),
    )
    .option("--archive <FILE>", "a source archive to use, not download; repeatable", collect)
    .addOption(setOption())
    .addOption(sysrootOption())
    .addOption(fromSourceOption())
    .addOption(jsonOption())
    .action((name: string | undefined, options: Options) => port(name, options, signal));
}

async function port(name: string | undefined, given: Options, signal: AbortSignal): Promise<void> {
  const { printForecast, printPort, printPorts } = await import("../print/port.js");
  const { lastBuild } = await import("../../toolchain/built/registry.js");
  const selection = await selectionOf(given);
  const { json = false } = given;
  if (name === undefined) {
    if (given.test || given.remove || given.dryRun) {
      throw new UsageError("bad-usage", "name a port; `xtc port` lists them");
    }
    const { listPorts } = await import("../../features/port/list.js");
    return printPorts(listPorts(selection && lastBuild(selection)), json);
  }
  if (selection === undefined) {
    throw new UsageError("bad-usage", `say what ${name} is for`, {
      hint: "Add --target, such as irix-mips64.",
    });
  }
  if (given.remove) {
    const { requireBuilt } = await import("../../toolchain/built/require.js");
    const { removePort } = await import("../../features/port/install.js");
    const { recipeName } = await import("../../recipe/locate.js");
    const toolchain = lastBuild(selection) ?? (await requireBuilt(selection));
    return removePort(toolchain, recipeName(name), signal);
  }
  const { forecastPort, makePort } = await import("../../features/port/make.js");
  const options = { ...given, signal };
  if (given.dryRun) return printForecast(await forecastPort(name, selection, options), json);
  const report = await makePort(name, selection, options);
  printPort(report, json);
  process.exitCode = report.ok ? 0 : 1;
}

async function selectionOf(options: Options): Promise<Selection | undefined> {
  const { impliedSelection } = await import("../../toolchain/built/implied.js");
  const isNamed = options.target !== undefined || process.env.XTC_TARGET;
  return isNamed ? impliedSelection(options.target, options) : undefined;
}

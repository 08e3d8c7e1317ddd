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
    all?: boolean;
    dryRun?: boolean;
    target?: string;
    remove?: boolean;
    shell?: boolean;
    new?: string;
    json?: boolean;
  };

export function register(program: Command, signal: AbortSignal): void {
  buildsSteps(program.command("port"))
    .description(
      "build third-party software, check it, add it to the toolchain, and print its tree",
    )
    .argument("[NAME...]", "shipped ports, or paths (default: list the ports)")
    .option("--target <RECIPE>", "the toolchain (default: $XTC_TARGET)")
    .option("--all", "every shipped port")
    .option("-k, --keep-going", "go on after a failure, and end with a table")
    .option("--test", "also run the tests")
    .addOption(hostOption())
    .addOption(
      new Option("--remove", "take them out of the toolchain instead").conflicts(["test", "all"]),
    )
    .addOption(
      new Option("--dry-run", "list the steps, and which of them would run").conflicts("remove"),
    )
    .addOption(
      new Option("--shell", "open a shell where its build or test failed").conflicts([
        "remove",
        "dryRun",
        "all",
      ]),
    )
    .addOption(
      new Option("--new <SOURCE>", "start a port's file from a URL or an archive").conflicts([
        "test",
        "remove",
        "dryRun",
        "all",
        "shell",
      ]),
    )
    .option("--archive <FILE>", "a source archive to use, not download; repeatable", collect)
    .addOption(setOption())
    .addOption(sysrootOption())
    .addOption(fromSourceOption())
    .addOption(jsonOption())
    .action((names: string[], options: Options) => port(names, options, signal));
}

async function port(named: string[], given: Options, signal: AbortSignal): Promise<void> {
  const print = await import("../print/port.js");
  const { json = false } = given;
  if ((given.shell || given.new !== undefined) && named.length > 1) {
    throw new UsageError("bad-usage", `${given.shell ? "--shell" : "--new"} takes one port`);
  }
  if (given.new !== undefined) {
    const { startPort } = await import("../../features/port/new.js");
    return print.printNewPort(await startPort(given.new, named[0], signal), json);
  }
  const { lastBuild } = await import("../../toolchain/built/registry.js");
  const { portShelf, recipeName } = await import("../../recipe/locate.js");
  const selection = await selectionOf(given);
  const names = given.all ? [...portShelf.shipped().keys(), ...named] : named;
  if (names.length === 0) {
    if (given.test || given.remove || given.dryRun || given.shell || given.keepGoing) {
      throw new UsageError("bad-usage", "name a port; `xtc port` lists them");
    }
    const { listPorts } = await import("../../features/port/list.js");
    return print.printPorts(listPorts(selection && lastBuild(selection)), json);
  }
  if (selection === undefined) {
    const subject = names.length === 1 ? `${names[0]} is` : "the ports are";
    throw new UsageError("bad-usage", `say what ${subject} for`, {
      hint: "Add --target, such as irix-mips64.",
    });
  }
  if (given.remove || given.shell) {
    const { requireBuilt } = await import("../../toolchain/built/require.js");
    const toolchain = lastBuild(selection) ?? (await requireBuilt(selection));
    if (given.remove) {
      const { removePorts } = await import("../../features/port/install.js");
      return removePorts(toolchain, names.map(recipeName), signal);
    }
    const { openKeptBuild } = await import("../../features/port/shell.js");
    process.exitCode = await openKeptBuild(recipeName(names[0] ?? ""), toolchain, signal);
    return;
  }
  const { forecastPorts, makePorts } = await import("../../features/port/make.js");
  const options = { ...given, signal };
  if (given.dryRun)
    return print.printForecast(await forecastPorts(names, selection, options), json);
  const made = await makePorts(names, selection, options);
  (names.length > 1 || given.keepGoing ? print.printOutcomes : print.printPort)(made, json);
  const isWhole = made.outcomes.every(({ isInstalled, failure }) => isInstalled && !failure);
  process.exitCode = isWhole && !made.leftOut ? 0 : 1;
}

async function selectionOf(options: Options): Promise<Selection | undefined> {
  const { impliedSelection } = await import("../../toolchain/built/implied.js");
  const isNamed = options.target !== undefined || process.env.XTC_TARGET;
  return isNamed ? impliedSelection(options.target, options) : undefined;
}

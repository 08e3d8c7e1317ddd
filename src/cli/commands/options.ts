import { InvalidArgumentError, Option, type Command } from "commander";

export function setOption(): Option {
  return new Option("--set <KEY=VALUE>", "set a recipe variable; repeatable").argParser(
    (setting: string, earlier: Record<string, string> | undefined) => {
      const [, key, value] = /^([^=]+)=(.*)$/s.exec(setting) ?? [];
      if (key === undefined || value === undefined) {
        throw new InvalidArgumentError("Write it as KEY=VALUE, such as isa=mips4.");
      }
      return { ...earlier, [key]: value };
    },
  );
}

export function sysrootOption(): Option {
  return new Option("--sysroot <NAME>", "a sysroot of `xtc sysroot list` (default: the open one)");
}

export function fromSourceOption(): Option {
  return new Option(
    "--from-source",
    "the build that compiles all of LLVM, and needs none installed",
  );
}

export function lockFileOption(): Option {
  return new Option("--lock-file <FILE>", "the lock file").default("xtc.lock");
}

export function hostOption(): Option {
  const option = new Option(
    "--host <H>",
    "where programs run (default: $XTC_HOST, or the recipe's)",
  );
  return process.env.XTC_HOST ? option.default(process.env.XTC_HOST) : option;
}

export function jobsOption(): Option {
  return new Option(
    "-j, --jobs <N>",
    "processes at once (default: what the cores and memory allow)",
  ).argParser(positiveInteger);
}

export function jsonOption(): Option {
  return new Option("--json", "print the result as JSON");
}

export function lineTablesOption(): Option {
  return new Option("--no-line-tables", "add no line tables, so that answers name no lines");
}

export function positiveInteger(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text))
    throw new InvalidArgumentError("Give a whole number from 1 up.");
  return Number(text);
}

/** The parser of an option that may be repeated. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** Adds RECIPE and the options that choose one build of it. */
export function selectsRecipe(command: Command): Command {
  return command
    .argument("<RECIPE>", "a name of `xtc list`, or a path")
    .addOption(setOption())
    .addOption(sysrootOption())
    .addOption(fromSourceOption());
}

/** Adds the options that change how fast steps are built, and never what they give. */
export function buildsSteps(command: Command): Command {
  return command
    .addOption(jobsOption())
    .option("--distcc <HOSTS>", "also compile on these servers, given as in DISTCC_HOSTS")
    .option("--cache-from <DIR>", "take finished steps from this shared folder")
    .option("--cache-to <DIR>", "put finished steps in this shared folder");
}

/** The arguments and options of a command that starts a target program. */
export function startsProgram(command: Command): Command {
  return command
    .argument("<FILE>", "the program")
    .argument("[ARG...]", "its arguments")
    .addOption(hostOption())
    .option("--target <RECIPE>", "the toolchain (default: $XTC_TARGET, or by the file's ABI)")
    .option("--sysroot <NAME>", "its sysroot (default: $XTC_SYSROOT, the host's, or the open one)")
    .option("-L, --library-path <DIR>", "also look for libraries here; repeatable", collect)
    .option("--argv0 <NAME>", "the name that it sees as its own")
    .passThroughOptions();
}

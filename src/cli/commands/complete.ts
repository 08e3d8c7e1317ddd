// Completions come from the definitions of the commands, so a new option needs no word here.
import type { Argument, Command, Option } from "commander";
import { XtcError } from "../../base/errors.js";
import { hostNames } from "../../catalog/open.js";
import { buildableRecipes } from "../../recipe/load.js";
import { portShelf } from "../../recipe/locate.js";
import { listSysroots } from "../../recipe/sysroots.js";

type Names = () => Iterable<string> | Promise<string[]>;

const ports: Names = () => portShelf.shipped().keys();

/** What a value can be, by its name in the usage, with or without the command before it. */
const NAMES: Record<string, Names> = {
  RECIPE: buildableRecipes,
  H: hostNames,
  "port NAME": ports,
  PORT_OR_FILE: ports,
  "--sysroot NAME": () => listSysroots().map(({ name }) => name),
};

/** With no answer, the shell completes the name of a file. */
export async function completionsOf(program: Command, words: readonly string[]): Promise<string[]> {
  const typed = words.at(-1) ?? "";
  try {
    return [...(await candidatesAfter(program, words.slice(0, -1), typed))].filter((word) =>
      word.startsWith(typed),
    );
  } catch (error) {
    // A broken xtc.yaml is for a real command to report.
    if (error instanceof XtcError) return [];
    throw error;
  }
}

function candidatesAfter(program: Command, before: string[], typed: string): ReturnType<Names> {
  let command = program;
  let awaiting: Option | undefined;
  let position = 0;
  for (const word of before) {
    const inner = position === 0 && command.commands.find((each) => each.name() === word);
    if (awaiting) awaiting = undefined;
    else if (word === "--") return [];
    else if (inner) command = inner;
    else if (!word.startsWith("-")) position++;
    else
      awaiting = command.options.find(
        ({ long, short, required }) => required && [long, short].includes(word),
      );
  }
  const help = command.createHelp();
  if (awaiting) return valuesOf(awaiting, awaiting.long, /<(\w+)/.exec(awaiting.flags)?.[1]);
  if (typed.startsWith("-")) return help.visibleOptions(command).flatMap(({ long }) => long ?? []);
  if (command.commands.length > 0) return help.visibleCommands(command).map((each) => each.name());
  const all = command.registeredArguments;
  const argument = all[position] ?? all.findLast(({ variadic }) => variadic);
  return argument ? valuesOf(argument, command.name(), argument.name()) : [];
}

function valuesOf({ argChoices }: Argument | Option, owner = "", name = ""): ReturnType<Names> {
  return argChoices ?? (NAMES[`${owner} ${name}`] ?? NAMES[name])?.() ?? [];
}

import { existsSync } from "node:fs";
import path from "node:path";
import { UsageError } from "../../base/errors.js";
import { formatOf } from "../../formats/binary/conventions.js";
import { kindOf, neededBy, type Binary } from "../../formats/binary/file.js";
import { selectRecipe } from "../../recipe/selection.js";
import { findSysroot, listSysroots, OPEN_SYSROOT } from "../../recipe/sysroots.js";
import { shellSelection } from "../shell.js";
import { toolchainLabel, type Toolchain } from "../toolchain.js";
import { builtToolchains, selectionKey } from "./registry.js";
import { requireWhole } from "./whole.js";

/** The options that decide between toolchains. */
export interface ToolchainChoice {
  target?: string | undefined;
  sysroot?: string | undefined;
  host?: string | undefined;
  /** Which toolchains to consider, unless one is named. */
  only?: (toolchain: Toolchain) => boolean;
}

/**
 * The toolchain whose libraries and host go with a file. An option is an order. XTC_TARGET and
 * XTC_SYSROOT are only preferences, so that a shell set up for one ABI can still run another's.
 */
export async function selectToolchain(
  binary: Binary,
  choice: ToolchainChoice = {},
): Promise<Toolchain> {
  const { target, sysroot, only = (): boolean => true } = choice;
  if (target !== undefined) return requireWhole(await namedToolchain(binary, target, choice));
  const fitting = builtWith(sysroot).filter(
    (toolchain) => only(toolchain) && fits(toolchain, binary),
  );
  const chosen = best(fitting, binary, choice);
  if (chosen) return requireWhole(chosen);
  const loader = interpreterOf(binary) === undefined ? "" : `, loaded by ${interpreterOf(binary)}`;
  const which = sysroot === undefined ? "built toolchain" : `toolchain built with ${sysroot}`;
  const have = builtToolchains().map((each) => `${toolchainLabel(each)} for ${each.abi}`);
  throw new UsageError(
    "no-fitting-toolchain",
    `${binary.file}: no ${which} fits this file (${binary.abi}${loader})`,
    {
      hint: `Built: ${have.join(", ") || "none"}. \`xtc list\` shows what \`xtc build\` can make.`,
    },
  );
}

/** The built toolchains, or only those of one sysroot. */
export function builtWith(sysroot: string | undefined): Toolchain[] {
  if (sysroot === undefined) return builtToolchains();
  const name = sysroot === OPEN_SYSROOT ? sysroot : findSysroot(sysroot).name;
  return builtToolchains().filter((toolchain) => sysrootOf(toolchain) === name);
}

export function sysrootOf({ selection }: Pick<Toolchain, "selection">): string {
  return selection.sysroot ?? OPEN_SYSROOT;
}

async function namedToolchain(
  binary: Binary,
  target: string,
  choice: ToolchainChoice,
): Promise<Toolchain> {
  const builds = builtWith(choice.sysroot).filter((toolchain) => isCalled(toolchain, target));
  const toolchain = best(builds, binary, choice) ?? (await explainAbsence(target, choice.sysroot));
  const [what, own, wanted] =
    binary.abi === toolchain.abi
      ? ["format", binary.format, formatOf(toolchain).name]
      : ["ABI", binary.abi, toolchain.abi];
  if (own === wanted) return toolchain;
  throw new UsageError(
    "no-fitting-toolchain",
    `${binary.file}: its ${what} is ${own}, but ${target}'s is ${wanted}`,
    {
      hint: "Leave out --target, and xtc picks the toolchain from the file.",
    },
  );
}

async function explainAbsence(target: string, sysroot: string | undefined): Promise<Toolchain> {
  const { requireBuilt } = await import("./require.js");
  return requireBuilt(selectRecipe(target, {}, sysroot));
}

function isCalled({ name, selection }: Toolchain, recipe: string | undefined): boolean {
  return recipe !== undefined && (name === recipe || selection.recipe === path.resolve(recipe));
}

// Systems share ABIs and rarely set EI_OSABI, but each has its own names for its loader and libc.
function fits(toolchain: Toolchain, binary: Binary): boolean {
  if (toolchain.abi !== binary.abi || formatOf(toolchain).name !== binary.format) return false;
  return interpreterOf(binary) === undefined || kinship(toolchain, binary) > 0;
}

/** How many of the system's files that a file rests on are in a toolchain. */
function kinship({ prefix, run }: Toolchain, binary: Binary): number {
  const loader = interpreterOf(binary);
  const isStatic = loader === undefined && kindOf(binary) === "program";
  const own = loader === undefined ? [] : [path.basename(loader)];
  return [...own, ...neededBy(binary), ...(isStatic ? ["libc.a"] : [])].filter((name) =>
    run.systemLibraries.some((folder) => existsSync(path.join(prefix, folder, name))),
  ).length;
}

function interpreterOf(binary: Binary): string | undefined {
  return binary.format === "elf" ? binary.interpreter : undefined;
}

/** Applies each preference in turn, unless it would leave nothing. The newest build wins a tie. */
function best(
  toolchains: readonly Toolchain[],
  binary: Binary,
  { host }: ToolchainChoice,
): Toolchain | undefined {
  const pulled = host === undefined ? [] : listSysroots().filter((each) => each.host === host);
  const ofShell = shellSelection();
  const preferences: ((toolchain: Toolchain) => boolean)[] = [
    ({ abi }) => abi === binary.abi,
    (toolchain) => kinship(toolchain, binary) > 0,
    // A toolchain's runner sets this variable.
    ({ prefix }) => path.basename(prefix) === path.basename(process.env.XTC_TOOLCHAIN ?? ""),
    ({ selection }) => ofShell !== undefined && selectionKey(selection) === selectionKey(ofShell),
    (toolchain) => isCalled(toolchain, process.env.XTC_TARGET),
    (toolchain) => sysrootOf(toolchain) === process.env.XTC_SYSROOT,
    (toolchain) => pulled.some(({ name }) => name === sysrootOf(toolchain)),
    (toolchain) => sysrootOf(toolchain) === OPEN_SYSROOT,
    ({ isa }) => isa === binary.isa,
    ({ selection }) => Object.keys(selection.settings).length === 0,
    ({ name, selection }) => selection.recipe === name,
    ({ selection }) => !selection.fromSource,
  ];
  return preferences.reduce(
    (left, isPreferred) => (left.some(isPreferred) ? left.filter(isPreferred) : left),
    toolchains,
  )[0];
}

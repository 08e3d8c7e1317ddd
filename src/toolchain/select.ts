import { existsSync } from "node:fs";
import path from "node:path";
import type { ElfFile } from "../elf/file.js";
import { UsageError } from "../errors/errors.js";
import { findSysroot, listSysroots, OPEN_SYSROOT } from "../sysroot/store.js";
import { builtToolchains } from "./registry.js";
import { toolchainLabel, type Toolchain } from "./toolchain.js";

/** The options that decide between toolchains. */
export interface ToolchainChoice {
  target?: string | undefined;
  sysroot?: string | undefined;
  host?: string | undefined;
}

/**
 * The toolchain whose libraries and host go with a file. An option is an order. XTC_TARGET and
 * XTC_SYSROOT are only preferences, so that a shell set up for one ABI can still run another's.
 */
export async function selectToolchain(
  elf: ElfFile,
  choice: ToolchainChoice = {},
): Promise<Toolchain> {
  const { target, sysroot } = choice;
  if (target !== undefined) return namedToolchain(elf, target, choice);
  const fitting = builtWith(sysroot).filter((toolchain) => fits(toolchain, elf));
  const chosen = best(fitting, elf, choice);
  if (chosen) return chosen;
  const loader = elf.interpreter === undefined ? "" : `, loaded by ${elf.interpreter}`;
  const which = sysroot === undefined ? "built toolchain" : `toolchain built with ${sysroot}`;
  const have = builtToolchains().map((each) => `${toolchainLabel(each)} for ${each.abi}`);
  throw new UsageError(`${elf.file}: no ${which} fits this file (${elf.abi}${loader})`, {
    hint: `Built: ${have.join(", ") || "none"}. \`xtc list\` shows what \`xtc build\` can make.`,
  });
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
  elf: ElfFile,
  target: string,
  choice: ToolchainChoice,
): Promise<Toolchain> {
  const builds = builtWith(choice.sysroot).filter((toolchain) => isCalled(toolchain, target));
  const toolchain = best(builds, elf, choice) ?? (await explainAbsence(target, choice.sysroot));
  if (toolchain.abi === elf.abi) return toolchain;
  throw new UsageError(`${elf.file}: its ABI is ${elf.abi}, but ${target}'s is ${toolchain.abi}`, {
    hint: "Leave out --target, and xtc picks the toolchain from the file.",
  });
}

async function explainAbsence(target: string, sysroot: string | undefined): Promise<Toolchain> {
  const { selectRecipe } = await import("../recipe/load.js");
  const { requireBuilt } = await import("./build.js");
  return requireBuilt(selectRecipe(target, {}, sysroot));
}

function isCalled({ name, selection }: Toolchain, recipe: string | undefined): boolean {
  return recipe !== undefined && (name === recipe || selection.recipe === path.resolve(recipe));
}

// Systems share ABIs and rarely set EI_OSABI, but each has its own names for its loader and libc.
function fits({ abi, prefix, run }: Toolchain, elf: ElfFile): boolean {
  if (abi !== elf.abi) return false;
  if (elf.interpreter === undefined) return true;
  return [path.basename(elf.interpreter), ...elf.dynamic.needed].some((name) =>
    run.systemLibraries.some((folder) => existsSync(path.join(prefix, folder, name))),
  );
}

/** Applies each preference in turn, unless it would leave nothing. The newest build wins a tie. */
function best(
  toolchains: readonly Toolchain[],
  elf: ElfFile,
  { host }: ToolchainChoice,
): Toolchain | undefined {
  const pulled = host === undefined ? [] : listSysroots().filter((each) => each.host === host);
  const preferences: ((toolchain: Toolchain) => boolean)[] = [
    ({ abi }) => abi === elf.abi,
    // Set by a toolchain's runner.
    ({ prefix }) => path.basename(prefix) === path.basename(process.env.XTC_TOOLCHAIN ?? ""),
    (toolchain) => isCalled(toolchain, process.env.XTC_TARGET),
    (toolchain) => sysrootOf(toolchain) === process.env.XTC_SYSROOT,
    (toolchain) => pulled.some(({ name }) => name === sysrootOf(toolchain)),
    (toolchain) => sysrootOf(toolchain) === OPEN_SYSROOT,
    ({ isa }) => isa === elf.isa,
    ({ selection }) => Object.keys(selection.settings).length === 0,
    ({ name, selection }) => selection.recipe === name,
    ({ selection }) => !selection.fromSource,
  ];
  return preferences.reduce(
    (left, isPreferred) => (left.some(isPreferred) ? left.filter(isPreferred) : left),
    toolchains,
  )[0];
}

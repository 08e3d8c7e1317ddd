import type { Command } from "commander";
import type { SelectingOptions } from "../../recipe/selection.js";
import { toolchainLabel } from "../../toolchain/toolchain.js";
import { fromSourceOption, lockFileOption, setOption, sysrootOption } from "./options.js";

export function register(program: Command): void {
  program
    .command("lock")
    .description("write a toolchain's inputs to a file to commit, for `xtc build --locked`")
    .argument("[RECIPE]", "default: all that the file has, $XTC_TARGET, or the one built last")
    .addOption(setOption())
    .addOption(sysrootOption())
    .addOption(fromSourceOption())
    .addOption(lockFileOption())
    .action(lock);
}

async function lock(
  name: string | undefined,
  { lockFile, ...options }: SelectingOptions & { lockFile: string },
): Promise<void> {
  const { loadRecipe } = await import("../../recipe/load.js");
  const { impliedSelection } = await import("../../toolchain/built/implied.js");
  const { describeDifference } = await import("../../features/diff/compare.js");
  const { readLock, updateLock } = await import("../../features/lock/lock.js");

  const present = name === undefined ? readLock(lockFile).map(({ selection }) => selection) : [];
  const isAll = Object.keys(options).length === 0 && present.length > 0;
  const recipes = (isAll ? present : [impliedSelection(name, options)]).map(loadRecipe);
  const changes = await updateLock(lockFile, recipes);
  for (const [index, recipe] of recipes.entries()) {
    const own = changes[index] ?? [];
    const isNew = own.some((each) => each.name === "xtc" && each.before === null);
    const summary = isNew ? `${own.length} inputs` : own.length > 0 ? "updated" : "no change";
    console.log(`${lockFile}: ${toolchainLabel(recipe)}: ${summary}`);
    if (!isNew) for (const each of own) console.log(`  ${describeDifference(each)}`);
  }
}

import type { BuildOptions, Work } from "../../engine/steps/realise.js";
import { loadRecipe } from "../../recipe/load.js";
import type { Selection } from "../../recipe/selection.js";
import { adoptBuild, currentRecord, type Build } from "../../toolchain/built/adopt.js";
import { realise } from "../../toolchain/built/build.js";
import { writeCommand } from "../../toolchain/built/command.js";
import { toolchainOf } from "../../toolchain/built/registry.js";
import { planHere } from "../../toolchain/plan/planned.js";
import type { Toolchain } from "../../toolchain/toolchain.js";

/** Brings a toolchain's folder up to date, ports included. */
export async function buildToolchain(
  selection: Selection,
  options: BuildOptions,
): Promise<Toolchain> {
  const recipe = loadRecipe(selection);
  return (await buildPlanned({ recipe, goal: await planHere(recipe) }, options)).toolchain;
}

export async function buildPlanned(
  build: Build,
  options: BuildOptions,
): Promise<{ toolchain: Toolchain; work: Work; wasCurrent: boolean }> {
  const { recipe, goal } = build;
  writeCommand();
  const current = currentRecord(build);
  const isIdle = current && !options.cacheTo && !current.ports.some(({ pending }) => pending);
  if (isIdle)
    return { toolchain: toolchainOf(current), work: { fetched: [], run: [] }, wasCurrent: true };

  const work = await realise(recipe, goal, options);
  const record = current ?? (await adoptBuild(build, options.signal));
  if (record.ports.some(({ pending }) => pending)) {
    await (await import("../port/restore.js")).restorePorts(build, options);
  }
  return { toolchain: toolchainOf(record), work, wasCurrent: false };
}

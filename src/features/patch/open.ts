import { UsageError, WorkError } from "../../base/errors.js";
import { remove } from "../../base/files/tree.js";
import type { BuildOptions } from "../../engine/steps/realise.js";
import { stepsFor } from "../../engine/steps/step.js";
import { outputOf } from "../../engine/store/layout.js";
import type { Recipe } from "../../recipe/recipe.js";
import { realise } from "../../toolchain/built/build.js";
import { hasTree, type SeriesPlace } from "../../toolchain/edits/place.js";
import { baseOf, WorkTree } from "../../toolchain/edits/tree.js";
import { planBase, planHere } from "../../toolchain/plan/planned.js";
import { createTree } from "./create.js";

/** Makes a series' work tree, unless it has one that is up to date. */
export async function openTree(
  recipe: Recipe,
  series: SeriesPlace,
  options: BuildOptions,
): Promise<void> {
  const present = hasTree(series) ? new WorkTree(recipe, series) : undefined;
  if (present && !present.isStale()) return;
  if (present?.hasUnsavedWork()) throw present.staleError();
  const base = baseOf(recipe, series);
  const source = await planBase(recipe, base);
  await realise(recipe, source, options);
  await createTree(recipe, series, base, outputOf(source));
}

/** Builds from the work tree once, so that the first edit finds all else compiled. */
export async function warmUp(
  recipe: Recipe,
  series: SeriesPlace,
  options: BuildOptions,
): Promise<void> {
  const edit = new WorkTree(recipe, series).asEdit();
  const goal = await planHere(recipe, { quick: true, edit });
  for (const step of stepsFor(goal)) if (step.incremental) await realise(recipe, step, options);
}

export function requireTree(recipe: Recipe, series: SeriesPlace): WorkTree {
  if (hasTree(series)) return new WorkTree(recipe, series);
  throw new UsageError(
    "no-work-tree",
    `the ${series.name} patches of ${recipe.name} have no work tree`,
    {
      hint: "`xtc patch list` shows those that do, and `xtc patch edit` makes one.",
    },
  );
}

export async function dropTree(tree: WorkTree, force: boolean): Promise<void> {
  const { name, tree: folder } = tree.series;
  if (!force && tree.hasUnsavedWork()) {
    throw new WorkError("unsaved-work", `${folder} has work that is not saved`, {
      hint: `Run \`xtc patch save ${name}\` first, or add --force to lose it.`,
    });
  }
  await remove(folder);
}

import { UsageError, WorkError } from "../errors/errors.js";
import type { Recipe } from "../recipe/recipe.js";
import type { BuildOptions } from "../steps/realise.js";
import { stepsFor } from "../steps/step.js";
import { outputOf } from "../store/layout.js";
import { remove } from "../store/workspace.js";
import { realise } from "../toolchain/build.js";
import { planBase, planHere } from "../toolchain/planned.js";
import { createTree } from "./create.js";
import { hasTree, type SeriesPlace } from "./place.js";
import { baseOf, WorkTree } from "./tree.js";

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
  throw new UsageError(`the ${series.name} patches of ${recipe.name} have no work tree`, {
    hint: "`xtc patch list` shows those that do, and `xtc patch edit` makes one.",
  });
}

export async function dropTree(tree: WorkTree, force: boolean): Promise<void> {
  const { name, tree: folder } = tree.series;
  if (!force && tree.hasUnsavedWork()) {
    throw new WorkError(`${folder} has work that is not saved`, {
      hint: `Run \`xtc patch save ${name}\` first, or add --force to lose it.`,
    });
  }
  await remove(folder);
}

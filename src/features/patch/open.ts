import { UsageError, WorkError } from "../../base/errors.js";
import { remove } from "../../base/files/tree.js";
import { planSources, type Part } from "../../engine/sources/plan.js";
import type { BuildOptions } from "../../engine/steps/realise.js";
import { stepsFor, type Step } from "../../engine/steps/step.js";
import { outputOf } from "../../engine/store/layout.js";
import { realise } from "../../toolchain/built/build.js";
import { hasTree, type Patcher } from "../../toolchain/edits/place.js";
import { baseOf, WorkTree } from "../../toolchain/edits/tree.js";
import { planBase, planHere } from "../../toolchain/plan/planned.js";
import type { Chosen } from "./choose.js";
import { createTree } from "./create.js";

/** Makes a series' work tree, unless it has one that is up to date. */
export async function openTree(
  { recipe, patcher, series }: Chosen,
  options: BuildOptions,
): Promise<void> {
  const present = hasTree(series) ? new WorkTree(patcher, series) : undefined;
  if (present && !present.isStale()) return;
  if (present?.hasUnsavedWork()) throw present.staleError();
  const base = baseOf(patcher, series);
  const source = await (patcher.port ? planAlone(patcher, base) : planBase(recipe, base));
  await realise(recipe, source, options);
  await createTree(patcher, series, base, outputOf(source));
}

function planAlone({ sources }: Patcher, base: Part): Step {
  const [step] = planSources(sources, [base]).values();
  if (!step) throw new Error(`${base.name} was not planned`);
  return step;
}

/** Builds from the work tree once, so that the first edit finds all else compiled. */
export async function warmUp(
  { recipe, patcher, series }: Chosen,
  options: BuildOptions,
): Promise<void> {
  // A port is built from the start each time, so it has nothing to keep warm.
  if (patcher.port) return;
  const edit = new WorkTree(recipe, series).asEdit();
  const goal = await planHere(recipe, { quick: true, edit });
  for (const step of stepsFor(goal)) if (step.incremental) await realise(recipe, step, options);
}

export function requireTree({ recipe, patcher, series }: Chosen): WorkTree {
  if (hasTree(series)) return new WorkTree(patcher, series);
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

import { isDeepStrictEqual } from "node:util";
import { UsageError } from "../../base/errors.js";
import { shellQuote } from "../../base/process/shell.js";
import { demand } from "../../engine/requirements/demand.js";
import type { Findings } from "../../engine/requirements/find.js";
import { realiseSteps, type BuildOptions, type Work } from "../../engine/steps/realise.js";
import { stepsFor, type Step } from "../../engine/steps/step.js";
import { isStored } from "../../engine/store/entry.js";
import { entryName, outputOf } from "../../engine/store/layout.js";
import { loadRecipe } from "../../recipe/load.js";
import type { Recipe } from "../../recipe/recipe.js";
import type { Selection } from "../../recipe/selection.js";
import { planComponent } from "../plan/planned.js";
import { buildCommand } from "../toolchain.js";
import { recordOf } from "./registry.js";

/** Builds the component that is the recipe's `sim` host, and returns its folder. */
export async function buildSimulator(selection: Selection, options: BuildOptions): Promise<string> {
  const recipe = loadRecipe(selection);
  if (recipe.run.simulator === undefined) {
    throw new UsageError("not-offered", `${recipe.name} has no simulator`, {
      hint: "Give another --host.",
    });
  }
  const goal = await planComponent(recipe, recipe.run.simulator);
  const entries = stepsFor(goal).map(entryName);
  const isRecorded = isDeepStrictEqual(recordOf(selection)?.simulator, entries);
  if (!isRecorded || options.cacheTo || !isStored(goal)) await realise(recipe, goal, options);
  if (!isRecorded) {
    await (await import("./update.js")).recordSimulator(selection, entries, options.signal);
  }
  return outputOf(goal);
}

/** Builds one component, which need not be part of the toolchain. */
export async function buildComponent(
  recipe: Recipe,
  name: string,
  options: BuildOptions,
): Promise<Step> {
  const goal = await planComponent(recipe, name);
  await realise(recipe, goal, options);
  return goal;
}

/** Runs the steps of `goal` that are not in the store. */
export function realise(recipe: Recipe, goal: Step, options: BuildOptions): Promise<Work> {
  const required = (steps: Step[]): string[] => steps.flatMap(({ requires }) => requires);
  return realiseSteps(goal, options, (steps) => demandFor(recipe, goal.name, required(steps)));
}

/** Finds the requirements of `goal`, or fails with the ways to get them. */
export function demandFor(recipe: Recipe, goal: string, names: string[]): Promise<Findings> {
  return demand(recipe, names, `"${goal}" is built with`, (missing) => remedyFor(recipe, missing));
}

function remedyFor(recipe: Recipe, missing: readonly string[]): string[] {
  const { selection } = recipe;
  const flag = selection.fromSource ? " --from-source" : "";
  const doctor = `xtc doctor ${shellQuote(selection.recipe)}${flag} --install`;
  return [doctor, ...fromSourceCommands(recipe, missing)];
}

/** The command that builds a recipe from source, if that needs less of what is `missing`. */
export function fromSourceCommands(recipe: Recipe, missing: readonly string[]): string[] {
  if (!recipe.canBuildFromSource || recipe.selection.fromSource) return [];
  const selection = { ...recipe.selection, fromSource: true as const };
  const { requires } = loadRecipe(selection);
  return missing.some((name) => !(name in requires)) ? [buildCommand(selection)] : [];
}

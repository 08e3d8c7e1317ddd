import { isDeepStrictEqual } from "node:util";
import { UsageError } from "../errors/errors.js";
import { shellQuote } from "../process/shell.js";
import { loadRecipe } from "../recipe/load.js";
import type { Recipe, Selection } from "../recipe/recipe.js";
import { demand } from "../requirements/demand.js";
import type { Findings } from "../requirements/find.js";
import { realiseSteps, type BuildOptions, type Work } from "../steps/realise.js";
import { stepsFor, type Step } from "../steps/step.js";
import { isStored } from "../store/entry.js";
import { entryName, outputOf } from "../store/layout.js";
import { adoptBuild, currentRecord, type Build } from "./adopt.js";
import { writeCommand } from "./command.js";
import { planComponent, planHere } from "./planned.js";
import { recordOf, toolchainOf } from "./registry.js";
import { buildCommand, type Toolchain } from "./toolchain.js";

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
): Promise<{ toolchain: Toolchain; work: Work }> {
  const { recipe, goal } = build;
  writeCommand();
  const current = currentRecord(build);
  const isIdle = current && !options.cacheTo && !current.ports.some(({ pending }) => pending);
  if (isIdle) return { toolchain: toolchainOf(current), work: { fetched: [], run: [] } };

  const work = await realise(recipe, goal, options);
  const record = current ?? (await adoptBuild(build, options.signal));
  if (record.ports.some(({ pending }) => pending)) {
    await (await import("../ports/restore.js")).restorePorts(build, options);
  }
  return { toolchain: toolchainOf(record), work };
}

/** Builds the component that is the recipe's `sim` host, and returns its folder. */
export async function buildSimulator(selection: Selection, options: BuildOptions): Promise<string> {
  const recipe = loadRecipe(selection);
  if (recipe.run.simulator === undefined) {
    throw new UsageError(`${recipe.name} has no simulator`, { hint: "Give another --host." });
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

import { UsageError, WorkError } from "../errors/errors.js";
import { shellQuote } from "../process/shell.js";
import { loadRecipe } from "../recipe/load.js";
import type { Recipe, Selection } from "../recipe/recipe.js";
import { demand } from "../requirements/demand.js";
import type { Findings } from "../requirements/find.js";
import { realiseSteps, type BuildOptions, type Work } from "../steps/realise.js";
import { stepsFor, type Step } from "../steps/step.js";
import { entryName, isStored, outputOf } from "../store/layout.js";
import { writeCommand } from "./command.js";
import { planComponent, planHere } from "./planned.js";
import { lastBuild, recordBuild, recordSimulator } from "./registry.js";
import { toolchainLabel, type Toolchain } from "./toolchain.js";

/** Builds whatever the store lacks of a toolchain. */
export async function buildToolchain(
  selection: Selection,
  options: BuildOptions,
): Promise<Toolchain> {
  const recipe = loadRecipe(selection);
  const goal = await planHere(recipe);
  await realise(recipe, goal, options);
  return register(recipe, goal);
}

/** Builds the component that is the recipe's `sim` host, and returns its folder. */
export async function buildSimulator(selection: Selection, options: BuildOptions): Promise<string> {
  const recipe = loadRecipe(selection);
  if (recipe.run.simulator === undefined) {
    throw new UsageError(`${recipe.name} has no simulator`, { hint: "Give another --host." });
  }
  const goal = await buildComponent(recipe, recipe.run.simulator, options);
  recordSimulator(selection, stepsFor(goal).map(entryName));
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

/** A toolchain that is already built. An outdated one still serves, with a warning. */
export async function requireBuilt(selection: Selection): Promise<Toolchain> {
  const recipe = loadRecipe(selection);
  const goal = await planHere(recipe);
  if (isStored(goal)) return register(recipe, goal);
  const command = buildCommand(selection);
  const outdated = lastBuild(selection);
  if (!outdated) {
    throw new WorkError(`${toolchainLabel(recipe)} is not built`, { hint: `Run: ${command}` });
  }
  console.error(`xtc: ${toolchainLabel(recipe)} has changed since it was built; run: ${command}`);
  return outdated;
}

/** Runs the steps of `goal` that are not in the store. */
export function realise(recipe: Recipe, goal: Step, options: BuildOptions): Promise<Work> {
  return realiseSteps(goal, options, (names) => demandFor(recipe, goal.name, names));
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

export function register(recipe: Recipe, goal: Step): Toolchain {
  const { name, selection, triple, abi, isa, run, ports } = recipe;
  writeCommand();
  return recordBuild({
    toolchain: { name, selection, triple, abi, isa, run, ports },
    prefix: entryName(goal),
    steps: stepsFor(goal).map(entryName),
  });
}

export function buildCommand(selection: Selection): string {
  return `xtc build ${selectionWords(selection)}`;
}

/** A selection as a command line has it. */
export function selectionWords({ recipe, settings, sysroot, fromSource }: Selection): string {
  const sets = Object.entries(settings).flatMap((pair) => ["--set", pair.join("=")]);
  const words = [recipe, ...sets, ...(sysroot ? ["--sysroot", sysroot] : [])];
  if (fromSource) words.push("--from-source");
  return words.map(shellQuote).join(" ");
}

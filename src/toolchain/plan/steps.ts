import path from "node:path";
import { digestValue } from "../../base/files/digest.js";
import { partOf, planSources, type Part } from "../../engine/sources/plan.js";
import type { Step } from "../../engine/steps/step.js";
import type { Patch } from "../../formats/patch/file.js";
import { patchFiles } from "../../recipe/components.js";
import type { Component, Recipe } from "../../recipe/recipe.js";
import { requirementsOf } from "../../recipe/requirements.js";
import { parseTemplate } from "../../recipe/template.js";
import type { Edit } from "../edits/tree.js";
import type { GeneratedFile } from "../files/configuration.js";
import { componentTask, prefixTask, type Assembly } from "./tasks.js";

/** Raise this when a change to xtc alters what the same inputs give. */
export const KEY_VERSION = 3;

/** All that planning learns from outside the recipe. */
export interface PlanInputs {
  digest: (place: string) => string;
  /** A file of these places that has changed since `digest` read it. */
  changed: (places: readonly string[]) => string | undefined;
  patch: (file: string) => Patch;
  /** The version or digest of a requirement. It is undefined if the build machine lacks it. */
  identity(requirement: string): string | undefined;
  files: GeneratedFile[];
  edits: Edit[];
  /** Steps that stand for the target components whose own source is not edited. */
  kept?: ReadonlyMap<string, Step> | undefined;
}

/** The step of each of these components, by its name. */
export function planComponents(
  recipe: Recipe,
  components: readonly Component[],
  inputs: PlanInputs,
): Map<string, Step> {
  const sources = planSources(recipe.sources, partsOf(recipe, components, inputs));
  const steps = new Map<string, Step>();

  for (const component of components) {
    const { name, action } = component;
    const edited = inputs.edits.filter(({ series }) => component.source?.series.includes(series));
    const kept = component.for === "target" && edited.length === 0 && inputs.kept?.get(name);
    if (kept) {
      steps.set(name, kept);
      continue;
    }
    const source = sources.get(name);
    const named = components.filter((other) => component.needs.includes(other.name));
    const direct = named.flatMap((other) => steps.get(other.name) ?? []);
    const isStaged = component.for === "target" && action.kind !== "copy";
    const stage = isStaged
      ? assemblyOf(recipe, closure(recipe, component.needs), steps, inputs.files)
      : undefined;
    const requires = requirementsOf(component);
    const all = [...(source ? [source] : []), ...direct, ...(stage?.parts ?? [])];
    const needs = action.kind === "copy" ? [] : [...new Set(all)];
    const keyWith = (others: readonly Step[]): string =>
      digestValue({
        version: KEY_VERSION,
        action: actionKey(component, recipe.variables, inputs),
        inputs: Object.entries(component.inputs).map(([as, place]) => [as, inputs.digest(place)]),
        host: requires.map((requirement) => inputs.identity(requirement)),
        needs: others.map((need) => need.key),
        files: stage?.files,
      });
    // Ninja follows changes to the source and to other native components, but not to the compiler.
    const inherited = stage ? [] : direct.flatMap(({ incremental }) => incremental?.trees ?? []);
    const trees = [...new Set([...edited.map(({ tree }) => tree), ...inherited])];
    const incremental =
      action.kind === "cmake" && trees.length > 0
        ? { name: `editing ${name}`, key: digestValue([keyWith(stage?.parts ?? []), trees]), trees }
        : undefined;
    const { variables } = recipe;
    const task = componentTask({ component, variables, needs: direct, source, stage });
    // What was built bit by bit never stands for a clean build.
    const key = incremental ? digestValue([keyWith(needs), "edited"]) : keyWith(needs);
    const changedInput = (): string | undefined => inputs.changed(placesReadBy(component));
    steps.set(name, { name, key, needs, requires, task, incremental, changedInput });
  }
  return steps;
}

/** The step that makes a toolchain of the components' outputs and `files`. */
export function planPrefix(
  recipe: Recipe,
  steps: ReadonlyMap<string, Step>,
  files: GeneratedFile[],
): Step {
  const assembly = assemblyOf(recipe, recipe.components, steps, files);
  const { parts } = assembly;
  const key = digestValue({ version: KEY_VERSION, parts: parts.map((part) => part.key), files });
  return { name: recipe.name, key, needs: parts, requires: [], task: prefixTask(assembly) };
}

/** The bases of the work trees are among them, so that no edit has more to unpack. */
export function partsOf(
  recipe: Recipe,
  components: readonly Component[],
  { patch, edits }: Pick<PlanInputs, "patch" | "edits">,
): Part[] {
  const patchesOf = (name: string): Patch[] =>
    edits.find(({ series }) => series === name)?.patches ??
    (recipe.series[name]?.entries ?? []).flatMap(patchFiles).map(patch);
  const own = components.flatMap(({ name, source }) =>
    source ? [partOf(name, source, source.series.flatMap(patchesOf))] : [],
  );
  return [...own, ...edits.map(({ base }) => base)];
}

function assemblyOf(
  { triple }: Recipe,
  components: readonly Component[],
  steps: ReadonlyMap<string, Step>,
  files: GeneratedFile[],
): Assembly {
  const installed = components.filter(({ install }) => install);
  return { triple, parts: installed.flatMap(({ name }) => steps.get(name) ?? []), files };
}

/** The components that a plan covers, in the recipe's order. */
export function componentsFor(recipe: Recipe, only?: string): Component[] {
  const installed = recipe.components.filter(({ install }) => install).map(({ name }) => name);
  return closure(recipe, only === undefined ? installed : [only]);
}

/** The files and folders outside the store that a component's step reads. */
export function placesReadBy({ action, inputs }: Component): string[] {
  const own = action.kind === "copy" ? action.copies.map(({ from }) => from) : [];
  if (action.kind === "cmake") own.push(action.project);
  return [...own, ...Object.values(inputs)].filter((place) => path.isAbsolute(place));
}

function closure({ components }: Recipe, names: readonly string[]): Component[] {
  const wanted = new Set(names);
  for (const { name, needs } of components.toReversed()) {
    if (wanted.has(name)) for (const need of needs) wanted.add(need);
  }
  return components.filter(({ name }) => wanted.has(name));
}

/** Folders count by content, and variables only where used, so that recipes share steps. */
function actionKey(
  { action }: Component,
  variables: Record<string, string>,
  inputs: PlanInputs,
): unknown {
  const withValues = (text: string): unknown => [
    text,
    parseTemplate(text).names.map((name) => variables[name]),
  ];
  switch (action.kind) {
    case "copy":
      return action.copies.map(({ from, to, digest }) => [to, digest ?? inputs.digest(from)]);
    case "script":
      return withValues(action.script);
    case "cmake": {
      const { project, options } = action;
      const sorted = Object.entries(options).sort(([a], [b]) => (a < b ? -1 : 1));
      return {
        project: path.isAbsolute(project) ? inputs.digest(project) : project,
        options: sorted.map(([name, value]) => [name, withValues(value)]),
      };
    }
  }
}

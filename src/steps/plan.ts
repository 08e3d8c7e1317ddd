import path from "node:path";
import type { Component, Recipe } from "../recipe/recipe.js";
import { parseTemplate } from "../recipe/template.js";
import { requirementsOf } from "../requirements/built-in.js";
import { digestValue } from "../store/digest.js";
import type { GeneratedFile } from "../toolchain/configuration.js";
import { planSources, type SourceInputs } from "./plan-sources.js";
import type { Assembly, Step } from "./step.js";

/** Raised when a change to xtc alters what the same inputs give. */
export const KEY_VERSION = 2;

/** All that planning learns from outside the recipe. */
export interface PlanInputs extends SourceInputs {
  digest(place: string): string;
  /** The version or digest of a requirement; undefined if the host lacks it. */
  identity(requirement: string): string | undefined;
  files: GeneratedFile[];
}

/** The step that makes a recipe's toolchain or, if one is named, a single component. */
export function plan(recipe: Recipe, inputs: PlanInputs, only?: string): Step {
  const components = componentsFor(recipe, only);
  const sources = planSources(recipe, components, inputs);
  const steps = new Map<string, Step>();
  const stepsOf = (list: readonly Component[]): Step[] =>
    list.flatMap(({ name }) => steps.get(name) ?? []);
  const assemblyOf = (list: readonly Component[]): Assembly => ({
    triple: recipe.triple,
    parts: stepsOf(list.filter(({ install }) => install)),
    files: inputs.files,
  });

  for (const component of components) {
    const { name, action } = component;
    const source = sources.get(name);
    const direct = stepsOf(components.filter((other) => component.needs.includes(other.name)));
    const isStaged = component.for === "target" && action.kind !== "copy";
    const stage = isStaged ? assemblyOf(closure(recipe, component.needs)) : undefined;
    const requires = requirementsOf(component);
    const needs = [...new Set([...(source ? [source] : []), ...direct, ...(stage?.parts ?? [])])];
    const key = digestValue({
      version: KEY_VERSION,
      action: actionKey(component, recipe.variables, inputs),
      inputs: Object.entries(component.inputs).map(([as, place]) => [as, inputs.digest(place)]),
      host: requires.map((requirement) => inputs.identity(requirement)),
      needs: action.kind === "copy" ? [] : needs.map((need) => need.key),
      files: stage?.files,
    });
    const { variables } = recipe;
    const task = { kind: "component", component, variables, needs: direct, source, stage } as const;
    steps.set(name, { name, key, needs: action.kind === "copy" ? [] : needs, requires, task });
  }

  const assembly = assemblyOf(components);
  const { parts, files } = assembly;
  const key = digestValue({ version: KEY_VERSION, parts: parts.map((part) => part.key), files });
  const task = { kind: "prefix", assembly } as const;
  return steps.get(only ?? "") ?? { name: recipe.name, key, needs: parts, requires: [], task };
}

/** The components that a plan covers, in the recipe's order. */
export function componentsFor(recipe: Recipe, only?: string): Component[] {
  const installed = recipe.components.filter(({ install }) => install).map(({ name }) => name);
  return closure(recipe, only === undefined ? installed : [only]);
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

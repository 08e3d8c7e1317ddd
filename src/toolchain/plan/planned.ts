import path from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { Digests } from "../../base/files/digest.js";
import { findRequirements, identityOf } from "../../engine/requirements/find.js";
import { planSources, type Part } from "../../engine/sources/plan.js";
import type { Step } from "../../engine/steps/step.js";
import { readPatch } from "../../formats/patch/file.js";
import type { Component, Recipe } from "../../recipe/recipe.js";
import { requirementsOf } from "../../recipe/requirements.js";
import { hasTree, seriesOf } from "../edits/place.js";
import type { Edit } from "../edits/tree.js";
import { generatedFiles } from "../files/configuration.js";
import { finishedFiles } from "../files/finish.js";
import { listInputs, manifestFile, type Inputs } from "./manifest.js";
import { componentsFor, partsOf, planComponents, planPrefix, type PlanInputs } from "./steps.js";

export interface PlanOptions {
  /** Keeps the target components that were built with the saved patches' tools. */
  quick?: boolean | undefined;
  /** A work tree to build from, even if it has no changes. */
  edit?: Edit;
}

export interface Plan {
  goal: Step;
  inputs: Inputs;
  edits: Edit[];
}

/** Plans a recipe's toolchain with this machine's files, tools and work trees. */
export async function planToolchain(recipe: Recipe, options: PlanOptions = {}): Promise<Plan> {
  const components = componentsFor(recipe);
  const digests = new Digests();
  const here = await inputsHere(recipe, components, digests, options.edit);
  const { edits } = here;
  const files = finishedFiles(recipe, here.files);
  const isQuick = options.quick === true && edits.length > 0;
  const kept = isQuick ? planComponents(recipe, components, { ...here, edits: [] }) : undefined;
  const steps = planComponents(recipe, components, { ...here, kept });
  const inputs = listInputs(recipe, components, { ...here, files, kept }, digests);
  return { goal: planPrefix(recipe, steps, [...files, manifestFile(inputs)]), inputs, edits };
}

export async function planHere(recipe: Recipe, options: PlanOptions = {}): Promise<Step> {
  return (await planToolchain(recipe, options)).goal;
}

/** Plans one component, which need not be part of the toolchain. */
export async function planComponent(recipe: Recipe, name: string): Promise<Step> {
  const components = componentsFor(recipe, name);
  const here = await inputsHere(recipe, components, new Digests());
  return stepCalled(name, planComponents(recipe, components, here));
}

/**
 * Plans the start of a work tree, from the same unpacked source as the builds from it will have.
 */
export async function planBase(recipe: Recipe, base: Part): Promise<Step> {
  const edits = await editsHere(recipe);
  const parts = partsOf(recipe, componentsFor(recipe), { patch: readPatch, edits });
  return stepCalled(base.name, planSources(recipe.sources, [...parts, base]));
}

async function inputsHere(
  recipe: Recipe,
  components: readonly Component[],
  digests: Digests,
  forced?: Edit,
): Promise<PlanInputs> {
  const [findings] = await Promise.all([
    findRequirements(recipe, components.flatMap(requirementsOf)),
    readAhead(components, digests),
  ]);
  const others = (await editsHere(recipe)).filter(({ series }) => series !== forced?.series);
  return {
    digest: (place) => digests.of(place),
    changed: (places) => digests.firstChanged(places),
    patch: readPatch,
    identity: (name) => identityOf(findings, name),
    files: generatedFiles(recipe),
    edits: forced ? [...others, forced] : others,
  };
}

/** Digests the files that the keys will cover, while this machine's tools say their versions. */
async function readAhead(components: readonly Component[], digests: Digests): Promise<void> {
  for (const { action, inputs } of components) {
    const copies = action.kind === "copy" ? action.copies.filter(({ digest }) => !digest) : [];
    const projects =
      action.kind === "cmake" ? [action.project].filter((each) => path.isAbsolute(each)) : [];
    for (const place of [
      ...copies.map(({ from }) => from),
      ...projects,
      ...Object.values(inputs),
    ]) {
      await nextTurn();
      digests.of(place);
    }
  }
}

async function editsHere(recipe: Recipe): Promise<Edit[]> {
  const open = seriesOf(recipe).filter(hasTree);
  return open.length > 0 ? (await import("../edits/tree.js")).editsOf(recipe, open) : [];
}

function stepCalled(name: string, steps: ReadonlyMap<string, Step>): Step {
  const step = steps.get(name);
  if (!step) throw new Error(`${name} was not planned`);
  return step;
}

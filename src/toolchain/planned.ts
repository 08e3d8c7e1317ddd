import type { Recipe } from "../recipe/recipe.js";
import { requirementsOf } from "../requirements/built-in.js";
import { findRequirements } from "../requirements/find.js";
import { readPatch } from "../sources/patch-file.js";
import { componentsFor, plan } from "../steps/plan.js";
import type { Step } from "../steps/step.js";
import { digestPath } from "../store/digest.js";
import { generatedFiles } from "./configuration.js";

/** Plans a recipe's toolchain, or one component, with this machine's files and tools. */
export async function planHere(recipe: Recipe, only?: string): Promise<Step> {
  const findings = await findRequirements(
    recipe,
    componentsFor(recipe, only).flatMap(requirementsOf),
  );
  const identity = (name: string): string | undefined => {
    const finding = findings.get(name);
    return finding?.path === undefined ? undefined : finding.identity;
  };
  const files = generatedFiles(recipe);
  return plan(recipe, { digest: digestPath, patch: readPatch, identity, files }, only);
}

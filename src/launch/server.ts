import { WorkError } from "../errors/errors.js";
import type { Recipe } from "../recipe/recipe.js";
import { findRequirements } from "../requirements/find.js";
import { isStored } from "../store/entry.js";
import { outputOf } from "../store/layout.js";
import { planHere } from "../toolchain/planned.js";
import { buildCommand } from "../toolchain/toolchain.js";
import { hostCompilers, targetCompilers } from "./compilers.js";
import { writeCommandList } from "./distcc.js";

/** What distccd may run for a recipe: the compilers that build it and, once built, its own. */
export async function commandListFor(recipe: Recipe): Promise<string> {
  const goal = await planHere(recipe);
  const findings = await findRequirements(recipe, Object.keys(recipe.requires));
  const compilers = recipe.components.flatMap((component) => hostCompilers(component, findings));
  const remedy = `Run: ${buildCommand(recipe.selection)}`;
  if (isStored(goal)) {
    compilers.push(...targetCompilers({ ...recipe, prefix: outputOf(goal) }, goal.key));
  } else if (compilers.length > 0) {
    console.error(`xtc: ${recipe.name} is not built, so this list cannot serve ports. ${remedy}`);
  } else {
    throw new WorkError(`this machine has no compiler of ${recipe.name}`, { hint: remedy });
  }
  return writeCommandList(recipe.name, compilers);
}

import { WorkError } from "../../base/errors.js";
import { warn } from "../../base/events.js";
import { writeCommandList } from "../../engine/launch/distcc.js";
import { findRequirements } from "../../engine/requirements/find.js";
import { isStored } from "../../engine/store/entry.js";
import { outputOf } from "../../engine/store/layout.js";
import type { Recipe } from "../../recipe/recipe.js";
import { nativeCompilers, targetCompilers } from "../../toolchain/plan/compilers.js";
import { planHere } from "../../toolchain/plan/planned.js";
import { buildCommand } from "../../toolchain/toolchain.js";

/** What distccd may run for a recipe: the compilers that build it and, once built, its own. */
export async function commandListFor(recipe: Recipe): Promise<string> {
  const goal = await planHere(recipe);
  const findings = await findRequirements(recipe, Object.keys(recipe.requires));
  const compilers = recipe.components.flatMap((component) => nativeCompilers(component, findings));
  const remedy = `Run: ${buildCommand(recipe.selection)}`;
  if (isStored(goal)) {
    compilers.push(...targetCompilers({ ...recipe, prefix: outputOf(goal) }, goal.key));
  } else if (compilers.length > 0) {
    warn(`${recipe.name} is not built, so this list cannot serve ports. ${remedy}`);
  } else {
    throw new WorkError("not-built", `this machine has no compiler of ${recipe.name}`, {
      hint: remedy,
    });
  }
  return writeCommandList(recipe.name, compilers);
}

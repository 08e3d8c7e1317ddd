import { buildableRecipes, loadRecipe } from "../recipe/load.js";
import type { Recipe } from "../recipe/recipe.js";
import { selectRecipe } from "../recipe/selection.js";

export function isForIrix({ run }: Pick<Recipe, "run">): boolean {
  return run.loader === "rld";
}

/** The shipped recipes for IRIX. */
export function irixRecipes(): Recipe[] {
  return buildableRecipes()
    .map((name) => loadRecipe(selectRecipe(name)))
    .filter(isForIrix);
}

/** The command that builds the shipped toolchain for one of IRIX's ABIs. */
export function buildCommandFor(abi: "o32" | "n32"): string {
  return `xtc build ${irixRecipes().find((recipe) => recipe.abi === abi)?.name}`;
}

import path from "node:path";
import { inject } from "vitest";

export { builtRecipes, recipes, windowsRecipes } from "./recipes.js";

/** One of the real toolchains, which global-setup.ts built. */
export function builtToolchain(recipe) {
  const { prefix, triple } = inject("toolchains")[recipe];
  return { prefix, triple, tool: (name) => path.join(prefix, "bin", `${triple}-${name}`) };
}

/** The path of the simulator's launcher. */
export function builtSimulator(recipe) {
  return path.join(inject("toolchains")[recipe].simulator, "bin/irix-sim");
}

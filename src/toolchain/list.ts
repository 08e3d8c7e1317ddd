import { isDeepStrictEqual } from "node:util";
import { UsageError } from "../errors/errors.js";
import { loadRecipe, selectRecipe, shippedTargets } from "../recipe/load.js";
import type { Selection } from "../recipe/recipe.js";
import { isStored, outputOf } from "../store/layout.js";
import { planHere } from "./planned.js";
import { builtToolchains, lastBuild } from "./registry.js";
import { toolchainLabel, type Toolchain } from "./toolchain.js";

export interface Listed extends Selection, Pick<Toolchain, "name" | "triple" | "abi" | "isa"> {
  label: string;
  state: "built" | "outdated" | "not built";
  description: string;
  prefix: string | null;
}

/** The shipped recipes, then whatever else has been built. */
export function listRecipes(): Promise<Listed[]> {
  const shipped = shippedTargets().map((name) => selectRecipe(name));
  const others = builtToolchains()
    .map(({ selection }) => selection)
    .filter((selection) => !shipped.some((each) => isDeepStrictEqual(each, selection)));
  return Promise.all([...shipped, ...others].map(describe));
}

async function describe(selection: Selection): Promise<Listed> {
  const last = lastBuild(selection);
  try {
    const recipe = loadRecipe(selection);
    const goal = await planHere(recipe);
    const common = { ...identify(recipe), description: recipe.description };
    if (isStored(goal)) return { ...common, state: "built", prefix: outputOf(goal) };
    return { ...common, state: last ? "outdated" : "not built", prefix: last?.prefix ?? null };
  } catch (error) {
    // The user's recipe has been moved or broken since, but its toolchain still works.
    if (!(error instanceof UsageError && last)) throw error;
    return {
      ...identify(last),
      description: error.message,
      state: "outdated",
      prefix: last.prefix,
    };
  }
}

function identify(
  target: Omit<Toolchain, "prefix">,
): Omit<Listed, "state" | "description" | "prefix"> {
  const { name, selection, triple, abi, isa } = target;
  return { name, label: toolchainLabel(target), ...selection, triple, abi, isa };
}

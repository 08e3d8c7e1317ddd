import { isDeepStrictEqual } from "node:util";
import { UsageError } from "../errors/errors.js";
import { loadRecipe, selectRecipe, shippedTargets } from "../recipe/load.js";
import type { Selection } from "../recipe/recipe.js";
import { entryName } from "../store/layout.js";
import { damageOf } from "./contents.js";
import { planHere } from "./planned.js";
import { builtToolchains, lastBuild, recordOf } from "./registry.js";
import { toolchainLabel, type Toolchain } from "./toolchain.js";

export interface Listed extends Selection, Pick<Toolchain, "name" | "triple" | "abi" | "isa"> {
  label: string;
  state: "built" | "outdated" | "damaged" | "not built";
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
    if (!last) return { ...common, state: "not built", prefix: null };
    return { ...common, state: stateOf(last, entryName(goal)), prefix: last.prefix };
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

function stateOf({ selection }: Toolchain, planned: string): Listed["state"] {
  const record = recordOf(selection);
  if (record?.entry !== planned || record.ports.some(({ pending }) => pending)) return "outdated";
  return damageOf(record).length > 0 ? "damaged" : "built";
}

function identify(
  target: Omit<Toolchain, "prefix" | "entry">,
): Omit<Listed, "state" | "description" | "prefix"> {
  const { name, selection, triple, abi, isa } = target;
  return { name, label: toolchainLabel(target), ...selection, triple, abi, isa };
}

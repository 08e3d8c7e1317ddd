import { isDeepStrictEqual } from "node:util";
import { UsageError } from "../../base/errors.js";
import { entryName } from "../../engine/store/layout.js";
import { buildableRecipes, loadRecipe } from "../../recipe/load.js";
import { selectRecipe, type Selection } from "../../recipe/selection.js";
import { damageOf } from "../../toolchain/built/contents.js";
import { builtToolchains, lastBuild, recordOf } from "../../toolchain/built/registry.js";
import { planHere } from "../../toolchain/plan/planned.js";
import { toolchainLabel, type Toolchain } from "../../toolchain/toolchain.js";

export interface ListedRecipe
  extends Selection, Pick<Toolchain, "name" | "triple" | "abi" | "isa"> {
  label: string;
  state: "built" | "outdated" | "damaged" | "not built";
  description: string;
  prefix: string | null;
}

/** The shipped recipes, then whatever else has been built. */
export function listRecipes(): Promise<ListedRecipe[]> {
  const shipped = buildableRecipes().map((name) => selectRecipe(name));
  const others = builtToolchains()
    .map(({ selection }) => selection)
    .filter((selection) => !shipped.some((each) => isDeepStrictEqual(each, selection)));
  return Promise.all([...shipped, ...others].map(describe));
}

async function describe(selection: Selection): Promise<ListedRecipe> {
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

function stateOf({ selection }: Toolchain, planned: string): ListedRecipe["state"] {
  const record = recordOf(selection);
  if (record?.entry !== planned || record.ports.some(({ pending }) => pending)) return "outdated";
  return damageOf(record).length > 0 ? "damaged" : "built";
}

function identify(
  target: Omit<Toolchain, "prefix" | "entry">,
): Omit<ListedRecipe, "state" | "description" | "prefix"> {
  const { name, selection, triple, abi, isa } = target;
  return { name, label: toolchainLabel(target), ...selection, triple, abi, isa };
}

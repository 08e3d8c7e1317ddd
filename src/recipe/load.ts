import path from "node:path";
import type { SelectingOptions } from "../commands/options.js";
import { UsageError } from "../errors/errors.js";
import { suggest } from "../errors/suggest.js";
import { BUILT_IN_REQUIREMENTS } from "../requirements/built-in.js";
import { OPEN_SYSROOT } from "../sysroot/store.js";
import { readYaml } from "../yaml/read.js";
import { blame, readChain, type Chain } from "./chain.js";
import { declareComponents, orderComponents } from "./components.js";
import { withFromSource } from "./from-source.js";
import { expandLayer } from "./layer.js";
import { findRecipe, isPath, nearbyFiles, recipeName, shippedRecipes } from "./locate.js";
import { merge } from "./merge.js";
import { withPasses } from "./passes.js";
import type { Recipe, Selection } from "./recipe.js";
import { checkReferences } from "./references.js";
import { recipeFileSchema, type Flag } from "./schema.js";
import { declareSeries } from "./series.js";
import { withStoredSysroot } from "./stored-sysroot.js";
import { resolveVariables } from "./variables.js";

/** Makes a command line's RECIPE, `--set` and `--sysroot` independent of folder and order. */
export function selectRecipe(
  reference: string,
  settings: Record<string, string> = {},
  sysroot?: string,
): Selection {
  const sorted = Object.entries(settings).sort(([a], [b]) => (a < b ? -1 : 1));
  return {
    recipe: isPath(reference) ? path.resolve(reference) : reference,
    settings: Object.fromEntries(sorted),
    ...(sysroot !== undefined && sysroot !== OPEN_SYSROOT && { sysroot }),
  };
}

/** The selection that a command's options make. */
export function selectWith(reference: string, options: SelectingOptions): Selection {
  const selection = selectRecipe(reference, options.set, options.sysroot);
  return options.fromSource ? { ...selection, fromSource: true } : selection;
}

/** The names of the shipped recipes that can be built. */
export function shippedTargets(): string[] {
  const recipes = [...shippedRecipes()];
  return recipes
    .filter(([, file]) => !readYaml(file, recipeFileSchema).value.abstract)
    .map(([name]) => name)
    .sort();
}

export function loadRecipe(selection: Selection): Recipe {
  return loadWithPasses(selection, undefined);
}

/** `passes` are folders that take the place of the recipe's own list. */
export function loadWithPasses(selection: Selection, passes: string[] | undefined): Recipe {
  const chain = readChain(recipeFile(selection.recipe));
  const [own] = chain;
  if (own.value.abstract) {
    throw own.errorAt(
      ["abstract"],
      "this recipe is only a parent for others",
      suggest(recipeName(own.file), shippedTargets()),
    );
  }
  const variables = resolveVariables(chain, selection.settings);
  const triple = targetWord(chain, "triple", variables);
  const layers = chain.map((layer) => expandLayer(layer, variables));
  const written = layers.reduceRight(merge, { requires: BUILT_IN_REQUIREMENTS });
  const stated = withPasses(chain, written, passes ?? written.passes ?? []);
  const merged = selection.fromSource ? withFromSource(chain, stated) : stated;
  const declared = declareComponents(chain, merged, triple);
  checkReferences(chain, merged, declared, variables);
  const unlessOff = (component = ""): string | undefined =>
    declared.find((each) => each.component.name === component)?.component.name;
  const cmake = { system: "Generic", processor: triple.replace(/-.*/, ""), ...merged.cmake };
  const meson = {
    system: cmake.system.toLowerCase(),
    cpuFamily: cmake.processor,
    endian: "little",
  };
  const recipe: Recipe = {
    name: recipeName(own.file),
    selection,
    files: chain.map(({ file }) => file),
    description: own.value.description ?? "",
    variables,
    triple,
    abi: targetWord(chain, "abi", variables),
    isa: targetWord(chain, "isa", variables),
    macros: merged.macros ?? {},
    flags: {
      compile: enabled(merged.flags?.compile),
      link: enabled(merged.flags?.link),
      finished: enabled(merged.flags?.finished),
    },
    symlinks: merged.symlinks ?? {},
    launchers: merged.launchers ?? {},
    cmake,
    meson: { ...meson, ...merged.meson },
    autoconf: merged.autoconf ?? {},
    ports: { libdir: "lib", ...merged.ports },
    sources: merged.sources ?? {},
    series: declareSeries(chain, merged),
    requires: merged.requires ?? {},
    canBuildFromSource: stated.fromSource !== undefined,
    components: orderComponents(chain, declared),
    run: {
      libraryPath: "LD_LIBRARY_PATH",
      libraries: [],
      systemLibraries: [],
      ...merged.run,
      simulator: unlessOff(merged.run?.simulator),
      direct: unlessOff(merged.run?.direct),
    },
    probes: merged.probes ?? [],
    runtimeTests: {
      features: [],
      failures: [],
      ...merged.runtimeTests,
      component: unlessOff(merged.runtimeTests?.component),
    },
  };
  return selection.sysroot === undefined ? recipe : withStoredSysroot(recipe, selection.sysroot);
}

function recipeFile(reference: string): string {
  const file = findRecipe(reference, ".");
  if (file !== undefined) return file;
  throw new UsageError(`there is no recipe "${reference}"`, {
    hint: suggest(reference, [...shippedTargets(), ...nearbyFiles(reference, ".")]),
  });
}

/** These values become parts of file names and flags. */
function targetWord(chain: Chain, key: string, variables: Record<string, string>): string {
  const value = variables[key];
  if (value === undefined) {
    const hint = `State it, or extend a recipe that does, such as ${shippedTargets().join(" or ")}.`;
    throw blame(chain, { keys: [] }, `"${key}" is missing`, hint);
  }
  if (/^\w[\w.+-]*$/.test(value)) return value;
  const message = `${key} "${value}" may have only letters, digits and . _ + -`;
  throw blame(chain, { keys: [key] }, message);
}

function enabled(flags: readonly Flag[] = []): string[] {
  return flags.flatMap((each) => {
    if (typeof each === "string") return [each];
    return each.when === "true" ? [each.flag] : [];
  });
}

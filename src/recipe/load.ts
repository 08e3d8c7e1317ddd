import { UsageError } from "../base/errors.js";
import { suggest } from "../base/suggest.js";
import { readYaml } from "../formats/yaml/read.js";
import { blame, readChain, type Chain } from "./chain.js";
import { declareComponents, orderComponents } from "./components.js";
import { expandFile } from "./expand.js";
import { withFromSource } from "./from-source.js";
import { isPath, recipeName, recipeShelf } from "./locate.js";
import { merge } from "./merge.js";
import { withPasses } from "./passes.js";
import { usualLoader, type Recipe } from "./recipe.js";
import { checkReferences } from "./references.js";
import { BUILT_IN_REQUIREMENTS } from "./requirements.js";
import { recipeFileSchema, type Flag } from "./schema.js";
import type { Selection } from "./selection.js";
import { declareSeries } from "./series.js";
import { withStoredSysroot } from "./stored-sysroot.js";
import { resolveVariables } from "./variables.js";

/** The names of the shipped recipes that can be built. */
export function buildableRecipes(): string[] {
  const recipes = [...recipeShelf.shipped()];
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
      suggest(recipeName(own.file), buildableRecipes()),
    );
  }
  const variables = resolveVariables(chain, selection.settings);
  const triple = targetWord(chain, "triple", variables);
  const layers = chain.map((layer) => expandFile(layer, variables));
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
      loader: usualLoader(triple),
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
  const file = recipeShelf.find(reference);
  if (file !== undefined) return file;
  const buildable = buildableRecipes();
  throw new UsageError("unknown-name", `there is no recipe "${reference}"`, {
    hint: suggest(
      reference,
      recipeShelf.candidates(reference).filter((name) => isPath(name) || buildable.includes(name)),
    ),
  });
}

/** These values become parts of file names and flags. */
function targetWord(chain: Chain, key: string, variables: Record<string, string>): string {
  const value = variables[key];
  if (value === undefined) {
    const hint = `State it, or extend a recipe that does, such as ${buildableRecipes().join(" or ")}.`;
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

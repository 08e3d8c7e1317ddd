import { existsSync, readdirSync } from "node:fs";
import { UsageError } from "../../base/errors.js";
import { dataPath } from "../../base/files/data-folder.js";
import { suggest } from "../../base/suggest.js";
import { loadRecipe } from "../../recipe/load.js";
import { portShelf } from "../../recipe/locate.js";
import type { Recipe } from "../../recipe/recipe.js";
import type { SelectingOptions } from "../../recipe/selection.js";
import { impliedSelection } from "../../toolchain/built/implied.js";
import { hasTree, seriesOf, type Patcher, type SeriesPlace } from "../../toolchain/edits/place.js";
import { readState, type State } from "../../toolchain/edits/state.js";
import { asPatcher } from "../port/edits.js";
import { loadPort } from "../port/load.js";

export interface SeriesChoice extends SelectingOptions {
  target?: string;
}

export function workTrees(): { tree: string; state: State }[] {
  const names = existsSync(dataPath("edits")) ? readdirSync(dataPath("edits")).sort() : [];
  return names
    .map((name) => ({ tree: dataPath("edits", name) }))
    .filter(hasTree)
    .map(({ tree }) => ({ tree, state: readState(tree) }));
}

/** One series, with what applies it and the recipe in whose terms it is built. */
export interface Chosen {
  recipe: Recipe;
  patcher: Patcher;
  series: SeriesPlace;
}

/** `name` is that of a series, of a component that applies just one, or of a port. */
export function chooseSeries(name: string, choice: SeriesChoice): Chosen {
  const [only, ...others] = workTrees().filter(({ state }) => state.series === name);
  const edited = others.length === 0 ? only?.state : undefined;
  const recipe = loadRecipe(impliedSelection(choice.target, choice, edited?.selection));
  const all = seriesOf(recipe);
  const applied = recipe.components.find((each) => each.name === name)?.source?.series ?? [];
  const wanted = all.some((each) => each.name === name) ? [name] : applied;
  const series = all.find((each) => each.name === wanted[0]);
  if (series && wanted.length === 1) return { recipe, patcher: recipe, series };
  if (series) {
    throw new UsageError("bad-usage", `${name} applies ${wanted.length} series of patches`, {
      hint: `Name one: ${wanted.join(", ")}.`,
    });
  }
  const port = portShelf.find(edited?.port ?? name);
  const loaded = port === undefined ? undefined : loadPort(port, recipe);
  if (loaded?.folder !== undefined) {
    throw new UsageError(
      "bad-usage",
      `${loaded.name} is built from ${loaded.folder}, and has no patches`,
      {
        hint: "Edit the files there.",
      },
    );
  }
  const patcher = loaded && asPatcher(loaded, recipe.selection);
  const [own] = patcher ? seriesOf(patcher) : [];
  if (patcher && own) return { recipe, patcher, series: own };
  throw new UsageError("unknown-name", `${recipe.name} has no series of patches called "${name}"`, {
    hint: suggest(name, [...all.map((each) => each.name), ...portShelf.candidates(name)]),
  });
}

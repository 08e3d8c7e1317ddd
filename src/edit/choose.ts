import { existsSync, readdirSync } from "node:fs";
import { dataPath } from "../data/folder.js";
import { UsageError } from "../errors/errors.js";
import { suggest } from "../errors/suggest.js";
import type { SelectingOptions } from "../commands/options.js";
import { loadRecipe } from "../recipe/load.js";
import type { Recipe } from "../recipe/recipe.js";
import { impliedSelection } from "../toolchain/implied.js";
import { hasTree, seriesOf, type SeriesPlace } from "./place.js";
import { readState, type State } from "./state.js";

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

/** `name` is that of a series, or of a component that applies just one. */
export function chooseSeries(name: string, choice: SeriesChoice): [Recipe, SeriesPlace] {
  const [only, ...others] = workTrees().filter(({ state }) => state.series === name);
  const edited = others.length === 0 ? only?.state.selection : undefined;
  const recipe = loadRecipe(impliedSelection(choice.target, choice, edited));
  const all = seriesOf(recipe);
  const applied = recipe.components.find((each) => each.name === name)?.source?.series ?? [];
  const wanted = all.some((each) => each.name === name) ? [name] : applied;
  const series = all.find((each) => each.name === wanted[0]);
  if (series && wanted.length === 1) return [recipe, series];
  if (series) {
    throw new UsageError(`${name} applies ${wanted.length} series of patches`, {
      hint: `Name one: ${wanted.join(", ")}.`,
    });
  }
  throw new UsageError(`${recipe.name} has no series of patches called "${name}"`, {
    hint: suggest(
      name,
      all.map((each) => each.name),
    ),
  });
}

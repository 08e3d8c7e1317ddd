import { existsSync } from "node:fs";
import path from "node:path";
import { dataPath, STATE_FILE } from "../../base/files/data-folder.js";
import { digestValue } from "../../base/files/digest.js";
import { patchFiles } from "../../recipe/components.js";
import type { Component, ComponentSource, Recipe } from "../../recipe/recipe.js";

/** What applies series of patches to sources: a recipe, or a port in the same terms. */
export interface Patcher extends Pick<
  Recipe,
  "name" | "files" | "selection" | "series" | "sources"
> {
  components: readonly Pick<Component, "source">[];
  /** The port's file, if it is one. */
  port?: string;
}

/** One of a recipe's series, and where its work tree is or would be. */
export interface SeriesPlace {
  name: string;
  /** Patch files and folders of them, as the recipe lists them. */
  entries: string[];
  files: string[];
  /** The sources of the components that apply it. */
  users: [ComponentSource, ...ComponentSource[]];
  editPaths: string[];
  tree: string;
}

export function seriesOf(recipe: Patcher): SeriesPlace[] {
  const edits = dataPath("edits");
  return Object.entries(recipe.series).flatMap(([name, { entries, editPaths, owner }]) => {
    const [first, ...others] = recipe.components.flatMap(({ source }) =>
      source?.series.includes(name) ? [source] : [],
    );
    if (!first) return [];
    const tree = path.join(edits, `${name}-${digestValue([owner, first.from]).slice(0, 8)}`);
    const files = entries.flatMap(patchFiles);
    return [{ name, entries, files, users: [first, ...others], editPaths, tree }];
  });
}

export function hasTree({ tree }: Pick<SeriesPlace, "tree">): boolean {
  return existsSync(path.join(tree, STATE_FILE));
}

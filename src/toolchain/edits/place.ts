import { existsSync } from "node:fs";
import path from "node:path";
import { dataPath, STATE_FILE } from "../../base/files/data-folder.js";
import { digestValue } from "../../base/files/digest.js";
import { patchFiles } from "../../recipe/components.js";
import type { ComponentSource, Recipe } from "../../recipe/recipe.js";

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

export function seriesOf(recipe: Recipe): SeriesPlace[] {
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

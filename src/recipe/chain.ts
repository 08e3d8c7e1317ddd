import { realpathSync } from "node:fs";
import path from "node:path";
import type { UsageError } from "../errors/errors.js";
import { suggest } from "../errors/suggest.js";
import type { KeyPath } from "../yaml/lines.js";
import { readYaml, type YamlFile } from "../yaml/read.js";
import { findRecipe, nearbyFiles, shippedRecipes } from "./locate.js";
import { recipeFileSchema, type RecipeFile } from "./schema.js";

export type Layer = YamlFile<RecipeFile>;

/** A recipe's own file, then its ancestors. */
export type Chain = readonly [Layer, ...Layer[]];

export function readChain(file: string): Chain {
  let layer = readYaml(file, recipeFileSchema);
  const chain: [Layer, ...Layer[]] = [layer];
  while (layer.value.extends !== undefined) {
    layer = readYaml(findParent(layer, layer.value.extends, chain), recipeFileSchema);
    chain.push(layer);
  }
  return chain;
}

/**
 * An error about the merged recipe, placed in the nearest file that says `keys`.
 * Lists are joined across files, so a list's item is looked for by its value.
 */
export function blame(
  chain: Chain,
  where: { keys: KeyPath; item?: string },
  message: string,
  hint?: string,
): UsageError {
  const { keys, item } = where;
  for (const layer of chain) {
    const value = valueAt(layer.value, keys);
    if (value === undefined) continue;
    if (item === undefined || !Array.isArray(value)) return layer.errorAt(keys, message, hint);
    if (value.includes(item)) return layer.errorAt([...keys, value.indexOf(item)], message, hint);
  }
  if (keys.length === 0) return chain[0].errorAt([], message, hint);
  return blame(chain, { keys: item === undefined ? keys.slice(0, -1) : keys }, message, hint);
}

function valueAt(root: unknown, keys: KeyPath): unknown {
  return keys.reduce(
    (node, key) => (node as Record<PropertyKey, unknown> | undefined)?.[key],
    root,
  );
}

function findParent(child: Layer, reference: string, chain: Chain): string {
  const folder = path.dirname(child.file);
  const known = (): string[] => [...shippedRecipes().keys(), ...nearbyFiles(reference, folder)];
  const isTaken = (file: string | undefined): boolean =>
    file !== undefined && chain.some((layer) => realpathSync(layer.file) === realpathSync(file));
  const hint = (): string =>
    suggest(
      reference,
      known().filter((name) => !isTaken(findRecipe(name, folder))),
    );

  const parent = findRecipe(reference, folder);
  if (parent === undefined) {
    throw child.errorAt(["extends"], `there is no parent recipe "${reference}"`, hint());
  }
  if (isTaken(parent)) {
    const cycle = [...chain.map(({ file }) => file), parent].map((file) => path.basename(file));
    throw child.errorAt(["extends"], `"extends" forms a cycle: ${cycle.join(" -> ")}`, hint());
  }
  return parent;
}

import { realpathSync } from "node:fs";
import path from "node:path";
import type { UsageError } from "../base/errors.js";
import { suggest } from "../base/suggest.js";
import type { KeyPath } from "../formats/yaml/lines.js";
import { readYaml, type YamlFile } from "../formats/yaml/read.js";
import { recipeShelf } from "./locate.js";
import { recipeFileSchema, type RecipeFile } from "./schema.js";

export type ChainFile = YamlFile<RecipeFile>;

/** A recipe's own file, then its ancestors. */
export type Chain = readonly [ChainFile, ...ChainFile[]];

export function readChain(file: string): Chain {
  let layer = readYaml(file, recipeFileSchema);
  const chain: [ChainFile, ...ChainFile[]] = [layer];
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

function findParent(child: ChainFile, reference: string, chain: Chain): string {
  const isTaken = (file: string | undefined): boolean =>
    file !== undefined && chain.some((layer) => realpathSync(layer.file) === realpathSync(file));
  const hint = (): string =>
    suggest(
      reference,
      recipeShelf
        .candidates(reference, child.file)
        .filter((name) => !isTaken(recipeShelf.find(name, child.file))),
    );

  const parent = recipeShelf.find(reference, child.file);
  if (parent === undefined) {
    throw child.errorAt(["extends"], `there is no parent recipe "${reference}"`, hint());
  }
  if (isTaken(parent)) {
    const cycle = [...chain.map(({ file }) => file), parent].map((file) => path.basename(file));
    throw child.errorAt(["extends"], `"extends" forms a cycle: ${cycle.join(" -> ")}`, hint());
  }
  return parent;
}

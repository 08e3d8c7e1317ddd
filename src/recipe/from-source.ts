import { blame, type Chain } from "./chain.js";
import type { RecipeFile } from "./schema.js";

/**
 * Each entry of the `fromSource` section takes the place of its namesake, whole, unless that is
 * turned off. What only the replaced components require is dropped.
 */
export function withFromSource(chain: Chain, merged: RecipeFile): RecipeFile {
  const { fromSource } = merged;
  if (!fromSource) {
    const hint = "Leave out --from-source.";
    throw blame(chain, { keys: [] }, 'this recipe has no "fromSource" section', hint);
  }
  const requires = { ...merged.requires, ...fromSource.requires };
  const replacements = Object.entries(fromSource.components ?? {}).filter(
    ([name]) => merged.components?.[name]?.enabled !== false,
  );
  const components = { ...merged.components, ...Object.fromEntries(replacements) };
  const result = { ...merged, components };
  const [before, after] = [requiredBy(merged), requiredBy(result)];
  const isKept = (name: string): boolean => after.includes(name) || !before.includes(name);
  const kept = Object.entries(requires).filter(([name]) => isKept(name));
  return { ...result, requires: Object.fromEntries(kept) };
}

function requiredBy({ sysroot, components, steps }: RecipeFile): string[] {
  const all = [sysroot, ...Object.values(components ?? {}), ...Object.values(steps ?? {})];
  return all.flatMap((component) => component?.requires ?? []);
}

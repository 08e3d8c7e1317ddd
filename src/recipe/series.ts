import type { Chain } from "./chain.js";
import { isShipped } from "./locate.js";
import type { Series } from "./recipe.js";
import type { RecipeFile } from "./schema.js";

/** The patch series that the components apply, whether or not they have patches yet. */
export function declareSeries(chain: Chain, merged: RecipeFile): Record<string, Series> {
  const components = [merged.sysroot, ...Object.values(merged.components ?? {})];
  const names = components.flatMap((component) => component?.source?.patches ?? []);
  return Object.fromEntries(
    names.map((name) => [
      name,
      {
        entries: merged.patches?.[name] ?? [],
        editPaths: merged.editPaths?.[name] ?? [],
        owner: ownerOf(chain, name),
      },
    ]),
  );
}

/** Shipped recipes share their series. A user's recipe shares none with them. */
function ownerOf(chain: Chain, name: string): string {
  const [own] = chain;
  const candidates = chain.filter(({ file }) => isShipped(file) === isShipped(own.file));
  return (candidates.find(({ value }) => value.patches?.[name]) ?? own).file;
}

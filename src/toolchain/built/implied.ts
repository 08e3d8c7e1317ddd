import { UsageError } from "../../base/errors.js";
import { buildableRecipes } from "../../recipe/load.js";
import { selectWith, type SelectingOptions, type Selection } from "../../recipe/selection.js";
import { shellSelection } from "../shell.js";
import { builtToolchains } from "./registry.js";

/**
 * What a command means when its recipe may be left out: that of `xtc env`, then `usual`, then the
 * toolchain that was built last. The options apply on top of any of them.
 */
export function impliedSelection(
  recipe: string | undefined,
  options: SelectingOptions,
  usual?: Selection,
): Selection {
  if (recipe !== undefined) return selectWith(recipe, options);
  const implied = shellSelection() ?? usual ?? builtToolchains()[0]?.selection;
  if (!implied) {
    throw new UsageError("not-built", "no toolchain is built yet, so this needs a recipe", {
      hint: `Name one, such as ${buildableRecipes().join(" or ")}. --help says how.`,
    });
  }
  const sysroot = options.sysroot ?? implied.sysroot;
  return selectWith(implied.recipe, {
    set: { ...implied.settings, ...options.set },
    fromSource: options.fromSource ?? "fromSource" in implied,
    ...(sysroot !== undefined && { sysroot }),
  });
}

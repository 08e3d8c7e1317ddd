import { UsageError } from "../errors/errors.js";
import type { Selection } from "../recipe/recipe.js";
import { OPEN_SYSROOT } from "../sysroot/store.js";

/** The variables by which `xtc env` tells later commands which toolchain the shell uses. */
export function selectionVariables(selection: Selection): Record<string, string> {
  const { recipe, settings, sysroot = OPEN_SYSROOT, fromSource } = selection;
  const isPlain = Object.keys(settings).length === 0 && !fromSource;
  return {
    XTC_TARGET: recipe,
    XTC_SYSROOT: sysroot,
    XTC_VARIANT: isPlain ? "" : JSON.stringify({ recipe, settings, fromSource }),
  };
}

/** What those variables select. The variant lapses once XTC_TARGET names another recipe. */
export function shellSelection(): Selection | undefined {
  const { XTC_TARGET: recipe, XTC_SYSROOT: sysroot, XTC_VARIANT: text } = process.env;
  if (!recipe) return undefined;
  const variant = text ? parseVariant(text) : undefined;
  return {
    ...(variant?.recipe === recipe ? variant : { recipe, settings: {} }),
    ...(sysroot && sysroot !== OPEN_SYSROOT && { sysroot }),
  };
}

function parseVariant(text: string): Selection {
  try {
    const variant = JSON.parse(text) as Selection;
    if (Object.values(variant.settings).every((value) => typeof value === "string")) return variant;
  } catch {
    // Whatever is wrong with it, the cure is the same.
  }
  throw new UsageError(`XTC_VARIANT is not as \`xtc env\` sets it: ${text}`, {
    hint: 'Unset it, or run eval "$(xtc env RECIPE)" again.',
  });
}

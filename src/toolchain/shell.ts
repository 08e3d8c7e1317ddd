import { UsageError } from "../base/errors.js";
import { parseJson } from "../formats/json.js";
import { selectionSchema, type Selection } from "../recipe/selection.js";
import { OPEN_SYSROOT } from "../recipe/sysroots.js";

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
  const variant = parseJson(text, selectionSchema);
  if (variant) return variant;
  throw new UsageError("bad-variable", `XTC_VARIANT is not as \`xtc env\` sets it: ${text}`, {
    hint: 'Unset it, or run eval "$(xtc env RECIPE)" again.',
  });
}

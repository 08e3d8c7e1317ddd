import { selectRecipe } from "../../recipe/selection.js";
import type { Toolchain } from "../../toolchain/toolchain.js";
import { buildToolchain } from "../build/build.js";
import { borrowPorts } from "../port/install.js";

/**
 * A copy of a toolchain, ports included, whose configuration embeds bitcode. Nothing is compiled.
 */
export async function embeddingVariant(
  plain: Toolchain,
  hasLineTables: boolean,
  signal: AbortSignal,
): Promise<Toolchain> {
  const { settings } = selectRecipe(plain.selection.recipe, {
    ...plain.selection.settings,
    embedBitcode: "true",
    ...(!hasLineTables && { embeddedDebug: "-g0" }),
  });
  const variant = await buildToolchain({ ...plain.selection, settings }, { signal });
  await borrowPorts(variant, plain, signal);
  return variant;
}

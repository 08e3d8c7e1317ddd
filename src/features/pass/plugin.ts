import path from "node:path";
import { UsageError } from "../../base/errors.js";
import { requirementValue } from "../../engine/requirements/find.js";
import { outputOf } from "../../engine/store/layout.js";
import { findPass } from "../../recipe/pass-folders.js";
import { passComponent, pluginPlace } from "../../recipe/passes.js";
import type { Recipe } from "../../recipe/recipe.js";
import { buildComponent, demandFor } from "../../toolchain/built/build.js";

/** The folder of the pass that a command line names. */
export function passNamed(reference: string): string {
  return findPass(
    reference,
    ".",
    (message, hint) => new UsageError("unknown-name", message, { hint }),
  );
}

/** Builds a pass of the recipe. `llvm` is the folder of the LLVM that can load it. */
export async function buildPlugin(
  recipe: Recipe,
  pass: string,
  signal: AbortSignal,
): Promise<Record<"plugin" | "llvm", string>> {
  const step = await buildComponent(recipe, passComponent(pass), { signal });
  const llvm = requirementValue(await demandFor(recipe, step.name, ["llvm"]), "host.llvm.root");
  return { plugin: path.join(outputOf(step), pluginPlace(pass)), llvm };
}

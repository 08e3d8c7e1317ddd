import { execa } from "execa";
import { loadPort } from "../dist/ports/load.js";
import { loadRecipe, selectRecipe } from "../dist/recipe/load.js";
import { partOf, planSources } from "../dist/steps/plan-sources.js";
import { outputOf } from "../dist/store/layout.js";
import { realise } from "../dist/toolchain/build.js";

/** Puts the unpatched source of a shipped port in `folder`, to be built by hand. */
export async function copyPortSource(name, folder) {
  const recipe = loadRecipe(selectRecipe("irix-mips64"));
  const { archives } = loadPort(name, recipe);
  const part = partOf(name, { from: name, paths: [] }, []);
  const step = planSources({ [name]: { archives } }, [part]).get(name);
  await realise(recipe, step, { signal: new AbortController().signal });
  await execa("cp", ["-Rp", outputOf(step), folder]);
}

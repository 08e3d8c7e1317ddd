import { $ } from "zx";
import { partOf, planSources } from "../../dist/engine/sources/plan.js";
import { outputOf } from "../../dist/engine/store/layout.js";
import { loadPort } from "../../dist/features/port/load.js";
import { loadRecipe } from "../../dist/recipe/load.js";
import { selectRecipe } from "../../dist/recipe/selection.js";
import { realise } from "../../dist/toolchain/built/build.js";

const recipe = loadRecipe(selectRecipe("irix-mips64"));

/** Puts an unpatched source in `folder`, to be built by hand. By default it is a shipped port's. */
export async function copyPortSource(name, folder, archives = loadPort(name, recipe).archives) {
  const part = partOf(name, { from: name, paths: [] }, []);
  const step = planSources({ [name]: { archives } }, [part]).get(name);
  await realise(recipe, step, { signal: new AbortController().signal });
  await $`cp -Rp ${outputOf(step)} ${folder}`;
}

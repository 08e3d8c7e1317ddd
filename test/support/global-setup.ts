import path from "node:path";
import { execa } from "execa";
import { setListener } from "../../src/base/events.js";
import { interruptionSignal } from "../../src/base/process/interruption.js";
import { printingListener } from "../../src/cli/print/listener.js";
import { findTool } from "../../src/features/bitcode/tools.js";
import { buildToolchain } from "../../src/features/build/build.js";
import { wineHost } from "../../src/hosts/emulators/wine.js";
import { selectRecipe } from "../../src/recipe/selection.js";
import { buildSimulator } from "../../src/toolchain/built/build.js";
import { builtRecipes, recipes } from "./recipes.js";
import { cli, repository } from "./xtc.js";

/** Installs what the tests need, and builds the real toolchains and simulators. */
export default async function setup(project) {
  const requirements = path.join(repository, "test/requirements.yaml");
  await execa(process.execPath, [cli, "doctor", "--install", ...builtRecipes, requirements], {
    stderr: "inherit",
  });
  setListener(printingListener);
  const options = { signal: interruptionSignal() };
  const toolchains = {};
  for (const recipe of builtRecipes) {
    const selection = selectRecipe(recipe);
    const toolchain = await buildToolchain(selection, options);
    const { prefix, triple } = toolchain;
    // The homes of single tests share Wine's prefixes, but not the lock on making one.
    if (toolchain.run.host === "wine") await wineHost("wine", options.signal).prepare(toolchain);
    const simulator = recipes.includes(recipe) && (await buildSimulator(selection, options));
    toolchains[recipe] = { prefix, triple, simulator };
  }
  // Else the first test to need one would see the messages of its build.
  for (const tool of ["trace", "analyse"]) await findTool(tool, options.signal);
  project.provide("toolchains", toolchains);
}

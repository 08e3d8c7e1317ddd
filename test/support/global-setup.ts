import path from "node:path";
import { execa } from "execa";
import { findTool } from "../../dist/bitcode/tools.js";
import { wineHost } from "../../dist/hosts/wine.js";
import { selectRecipe } from "../../dist/recipe/load.js";
import { buildSimulator, buildToolchain } from "../../dist/toolchain/build.js";
import { interruptionSignal } from "../../dist/process/interruption.js";
import { builtRecipes, recipes } from "./recipes.js";
import { cli, repository } from "./xtc.js";

/** Installs what the tests need, and builds the real toolchains and simulators. */
export default async function setup(project) {
  const requirements = path.join(repository, "test/requirements.yaml");
  await execa(process.execPath, [cli, "doctor", "--install", ...builtRecipes, requirements], {
    stderr: "inherit",
  });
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

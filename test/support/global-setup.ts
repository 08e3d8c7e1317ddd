import path from "node:path";
import { execa } from "execa";
import { selectRecipe, shippedTargets } from "../../dist/recipe/load.js";
import { buildSimulator, buildToolchain } from "../../dist/toolchain/build.js";
import { interruptionSignal } from "../../dist/process/interruption.js";
import { cli, repository } from "./xtc.js";

/** Installs what the tests need, and builds the real toolchains and simulators. */
export default async function setup(project) {
  const recipes = shippedTargets();
  const requirements = path.join(repository, "test/requirements.yaml");
  await execa(process.execPath, [cli, "doctor", "--install", ...recipes, requirements], {
    stderr: "inherit",
  });
  const options = { signal: interruptionSignal() };
  const toolchains = {};
  for (const recipe of recipes) {
    const { prefix, triple } = await buildToolchain(selectRecipe(recipe), options);
    const simulator = await buildSimulator(selectRecipe(recipe), options);
    toolchains[recipe] = { prefix, triple, simulator };
  }
  project.provide("toolchains", toolchains);
}

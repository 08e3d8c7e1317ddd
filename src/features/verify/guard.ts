import { statSync } from "node:fs";
import path from "node:path";
import { checkOutput } from "../../base/files/output.js";
import { refuseOutputInTrees, refuseOutputOnInput } from "../../base/files/overlap.js";
import { scrubbedEnvironment } from "../../base/process/environment.js";
import type { Recipe } from "../../recipe/recipe.js";
import { filesInFlags } from "../../toolchain/inputs/flags.js";
import { includedFiles } from "../../toolchain/inputs/headers.js";
import { refuseOutputOnRecipes } from "../../toolchain/inputs/recipe.js";
import { compilerFor, type CompileSettings } from "./compile.js";
import { probeFolders } from "./discover.js";
import { holdsJunit } from "./junit.js";
import type { Probe } from "./probe.js";

const OPTION = "--junit";

/** Refuses a report's path if it is that of an input which the recipes, probes or flags name. */
export function guardReport(
  file: string,
  subjects: readonly { recipe: Recipe; probes: Probe[] }[],
  flags: readonly string[],
): void {
  const recipes = subjects.map(({ recipe }) => recipe);
  const named = subjects
    .flatMap(({ probes }) => probes)
    .flatMap(({ folder, libraries, program }) =>
      [...libraries, program].flatMap((binary) => [
        ...binary.sources.map((source) => path.resolve(folder, source)),
        ...filesInFlags([...flags, ...binary.flags], folder),
      ]),
    );
  checkOutput(OPTION, file, { makesFolder: true });
  refuseOutputOnRecipes(OPTION, file, recipes);
  refuseOutputInTrees(OPTION, file, probeFolders(recipes.flatMap(({ probes }) => probes)));
  refuseOutputOnInput(OPTION, file, [...named, ...filesInFlags(flags, ".")]);
}

/** Refuses it if a probe includes it, which only the compiler can tell. */
export async function guardHeaders(
  file: string,
  probes: readonly Probe[],
  { toolchain, flags, signal }: CompileSettings,
): Promise<void> {
  // Most often it is new, or the last run's report, and then no probe needs a second reading.
  if (!statSync(file, { throwIfNoEntry: false })?.isFile() || holdsJunit(file)) return;
  for (const { folder: cwd, libraries, program } of probes) {
    for (const binary of [...libraries, program]) {
      const compiler = compilerFor(binary, toolchain);
      const scan = { compiler, cwd, env: scrubbedEnvironment(), signal };
      for (const source of binary.sources) {
        const all = ["-O2", ...flags, ...binary.flags];
        refuseOutputOnInput(OPTION, file, await includedFiles({ ...scan, flags: all, source }));
      }
    }
  }
}

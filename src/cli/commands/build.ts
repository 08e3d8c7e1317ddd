import type { Command } from "commander";
import { keepAnswer } from "../../base/files/answers.js";
import type { BuildOptions } from "../../engine/steps/realise.js";
import type { SelectingOptions } from "../../recipe/selection.js";
import { printJson } from "../print/json.js";
import { formatSteps } from "../print/steps.js";
import { buildsSteps, collect, jsonOption, lockFileOption, selectsRecipe } from "./options.js";

interface Options extends SelectingOptions, Omit<BuildOptions, "signal"> {
  archive?: string[];
  dryRun?: boolean;
  quick?: boolean;
  locked?: boolean;
  lockFile: string;
  json?: boolean;
}

export function register(program: Command, signal: AbortSignal): void {
  buildsSteps(selectsRecipe(program.command("build")))
    .description("build a toolchain, and print its folder")
    .option("--archive <FILE>", "a source archive to use, not download; repeatable", collect)
    .option("--dry-run", "list the steps, and which of them would run")
    .option("--quick", "with a work tree: rebuild what is edited, and no library that it builds")
    .option("--locked", "refuse any input that is not as `xtc lock` wrote it")
    .addOption(lockFileOption().implies({ locked: true }))
    .addOption(jsonOption())
    .action((recipe: string, options: Options) => build(recipe, options, signal));
}

async function build(name: string, options: Options, signal: AbortSignal): Promise<void> {
  const { loadRecipe } = await import("../../recipe/load.js");
  const { selectWith } = await import("../../recipe/selection.js");
  const { planToolchain } = await import("../../toolchain/plan/planned.js");
  const { describeSteps } = await import("../../engine/steps/describe.js");
  const { buildPlanned } = await import("../../features/build/build.js");

  const recipe = loadRecipe(selectWith(name, options));
  const { goal, inputs, edits } = await planToolchain(recipe, options);
  for (const { series, tree } of edits) console.error(`xtc: ${series} comes from ${tree}`);
  if (options.locked) {
    (await import("../../features/lock/lock.js")).checkLock(options.lockFile, recipe, inputs);
  }
  if (options.dryRun) {
    const { forecast } = await import("../../engine/steps/realise.js");
    const steps = describeSteps(goal, await forecast(goal, options));
    if (options.json) printJson({ recipe: recipe.name, steps });
    else console.log(formatSteps(steps));
    return;
  }
  for (const file of options.archive ?? []) {
    await (
      await import("../../engine/sources/download.js")
    ).adoptArchive(file, recipe.sources, signal);
  }
  const quick = options.quick && edits.length > 0;
  const { toolchain, work, wasCurrent } = await buildPlanned(
    { recipe, goal, quick },
    { ...options, signal },
  );
  const { prefix } = toolchain;
  if (options.json) {
    return printJson({ recipe: recipe.name, prefix, steps: describeSteps(goal, work) });
  }
  console.log(prefix);
  if (wasCurrent && !options.archive) keepAnswer(process.argv.slice(2), prefix);
}

import type { Command } from "commander";
import { formatTable } from "../../base/text.js";
import type { BuildOptions } from "../../engine/steps/realise.js";
import type { SeriesChoice } from "../../features/patch/choose.js";
import { printJson } from "../print/json.js";
import { buildsSteps, fromSourceOption, jsonOption, setOption, sysrootOption } from "./options.js";

interface Options extends SeriesChoice, Omit<BuildOptions, "signal"> {
  build?: boolean;
  force?: boolean;
  json?: boolean;
}

export function register(program: Command, signal: AbortSignal): void {
  const patch = program.command("patch").description("work on a series of patches, as git commits");

  buildsSteps(choosesSeries(patch.command("edit")))
    .description(
      "make a git work tree that `xtc build` or `xtc port` builds from, and print its folder",
    )
    .option("--no-build", "do not compile it yet")
    .action(async (name: string, options: Options) => {
      const { chooseSeries } = await import("../../features/patch/choose.js");
      const { openTree, warmUp } = await import("../../features/patch/open.js");
      const chosen = chooseSeries(name, options);
      const { recipe, series } = chosen;
      await openTree(chosen, { ...options, signal });
      if (options.build) await warmUp(chosen, { ...options, signal });
      console.error(`The ${series.name} patches of ${recipe.name} are commits in:`);
      console.log(series.tree);
    });

  choosesSeries(patch.command("save"))
    .description("write the work tree's commits back as patch files")
    .addOption(jsonOption())
    .action(async (name: string, options: Options) => {
      const { chooseSeries } = await import("../../features/patch/choose.js");
      const { requireTree } = await import("../../features/patch/open.js");
      const { saveTree } = await import("../../features/patch/save.js");
      const chosen = chooseSeries(name, options);
      const changes = saveTree(chosen.patcher, requireTree(chosen));
      if (options.json) return printJson({ changes });
      console.log(formatTable(changes.map(({ action, file }) => [action, file])) || "No change.");
    });

  choosesSeries(patch.command("drop"))
    .description("remove the work tree")
    .option("--force", "even if it has work that is not saved")
    .action(async (name: string, options: Options) => {
      const { chooseSeries } = await import("../../features/patch/choose.js");
      const { dropTree, requireTree } = await import("../../features/patch/open.js");
      await dropTree(requireTree(chooseSeries(name, options)), options.force ?? false);
    });

  patch
    .command("list")
    .description("list the work trees")
    .addOption(jsonOption())
    .action(async (options: Options) => {
      const { workTrees } = await import("../../features/patch/choose.js");
      const trees = workTrees().map(({ tree, state }) => ({
        series: state.series,
        recipe: state.selection.recipe,
        tree,
      }));
      if (options.json) return printJson({ trees });
      const rows = trees.map(({ series, recipe, tree }) => [series, recipe, tree]);
      console.log(formatTable([["SERIES", "RECIPE", "WORK TREE"], ...rows]));
    });
}

function choosesSeries(command: Command): Command {
  return command
    .argument("<COMPONENT>", "a series of the recipe's `patches`, such as clang or lld; or a port")
    .option("--target <RECIPE>", "whose (default: $XTC_TARGET, or the one edited or built last)")
    .addOption(setOption())
    .addOption(sysrootOption())
    .addOption(fromSourceOption());
}

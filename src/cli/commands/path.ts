import path from "node:path";
import { Option, type Command } from "commander";
import type { SelectingOptions } from "../../recipe/selection.js";
import { CMAKE_FILE } from "../../toolchain/toolchain.js";
import { selectsRecipe } from "./options.js";

interface Options extends SelectingOptions {
  cmake?: boolean;
  meson?: boolean;
  distcc?: boolean;
}

export function register(program: Command): void {
  selectsRecipe(program.command("path"))
    .description("print a built toolchain's folder")
    .option("--cmake", "print its CMake toolchain file")
    .addOption(new Option("--meson", "print its Meson cross file").conflicts("cmake"))
    .addOption(
      new Option("--distcc", "print a DISTCC_CMDLIST, for a server").conflicts(["cmake", "meson"]),
    )
    .action(async (recipe: string, options: Options) => {
      const { loadRecipe } = await import("../../recipe/load.js");
      const { selectWith } = await import("../../recipe/selection.js");
      if (options.distcc) {
        const { commandListFor } = await import("../../features/path/distcc.js");
        return console.log(await commandListFor(loadRecipe(selectWith(recipe, options))));
      }
      const { requireBuilt } = await import("../../toolchain/built/require.js");
      const { writeMesonFile } = await import("../../toolchain/files/build-systems.js");
      const toolchain = await requireBuilt(selectWith(recipe, options));
      if (options.meson) console.log(writeMesonFile(toolchain));
      else console.log(path.join(toolchain.prefix, options.cmake ? CMAKE_FILE : ""));
    });
}

import path from "node:path";
import { Option, type Command } from "commander";
import { CMAKE_FILE } from "../toolchain/toolchain.js";
import { selectsRecipe, type SelectingOptions } from "./options.js";

interface Options extends SelectingOptions {
  cmake?: boolean;
  meson?: boolean;
}

export function register(program: Command): void {
  selectsRecipe(program.command("path"))
    .description("print a built toolchain's folder")
    .option("--cmake", "print its CMake toolchain file")
    .addOption(new Option("--meson", "print its Meson cross file").conflicts("cmake"))
    .action(async (recipe: string, options: Options) => {
      const { selectRecipe } = await import("../recipe/load.js");
      const { requireBuilt } = await import("../toolchain/build.js");
      const { writeMesonFile } = await import("../toolchain/build-systems.js");
      const toolchain = await requireBuilt(selectRecipe(recipe, options.set, options.sysroot));
      if (options.meson) console.log(writeMesonFile(toolchain));
      else console.log(path.join(toolchain.prefix, options.cmake ? CMAKE_FILE : ""));
    });
}

import path from "node:path";
import type { Command } from "commander";
import { CMAKE_FILE } from "../toolchain/toolchain.js";
import { selectsRecipe, type SelectingOptions } from "./options.js";

export function register(program: Command): void {
  selectsRecipe(program.command("path"))
    .description("print a built toolchain's folder")
    .option("--cmake", "print its CMake toolchain file")
    .action(async (recipe: string, options: SelectingOptions & { cmake?: boolean }) => {
      const { selectRecipe } = await import("../recipe/load.js");
      const { requireBuilt } = await import("../toolchain/build.js");
      const { prefix } = await requireBuilt(selectRecipe(recipe, options.set, options.sysroot));
      console.log(options.cmake ? path.join(prefix, CMAKE_FILE) : prefix);
    });
}

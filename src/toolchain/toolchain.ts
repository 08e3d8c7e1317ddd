import path from "node:path";
import type { RunSettings, Selection } from "../recipe/recipe.js";

/** A toolchain that has been built. */
export interface Toolchain {
  /** The recipe's name. */
  name: string;
  selection: Selection;
  prefix: string;
  triple: string;
  abi: string;
  isa: string;
  run: RunSettings;
}

export const CMAKE_FILE = "share/xtc/toolchain.cmake";

/** The path of a triple-named tool, such as "cc" or "ar". */
export function toolPath(
  { prefix, triple }: Pick<Toolchain, "prefix" | "triple">,
  tool: string,
): string {
  return path.join(prefix, "bin", `${triple}-${tool}`);
}

/** The recipe's name with the options that tell two builds of one recipe apart. */
export function toolchainLabel({ name, selection }: Pick<Toolchain, "name" | "selection">): string {
  const options = Object.entries(selection.settings).map(([key, value]) => `${key}=${value}`);
  if (selection.sysroot !== undefined) options.push(`sysroot ${selection.sysroot}`);
  return options.length === 0 ? name : `${name} (${options.join(", ")})`;
}

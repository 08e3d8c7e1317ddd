import path from "node:path";
import type { PortSettings, RunSettings, Selection } from "../recipe/recipe.js";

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
  /** Absent from the records of toolchains that have no place for ports. */
  ports?: PortSettings | undefined;
}

export const CMAKE_FILE = "share/xtc/toolchain.cmake";
export const MESON_FILE = "share/xtc/meson.ini";
export const SITE_FILE = "share/xtc/config.site";

/** The one folder of a toolchain that changes: the target's `prefix`, as the ports fill it. */
export const PORTS_FOLDER = "ports";

export function libdirOf({ ports }: Pick<Toolchain, "ports">): string {
  return ports?.libdir ?? "lib";
}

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
  if (selection.fromSource) options.push("from source");
  return options.length === 0 ? name : `${name} (${options.join(", ")})`;
}

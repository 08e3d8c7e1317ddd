import path from "node:path";
import { shellQuote } from "../base/process/shell.js";
import type { PortSettings, RunSettings } from "../recipe/recipe.js";
import type { Selection } from "../recipe/selection.js";

/** A toolchain that has been built. */
export interface Toolchain {
  /** The recipe's name. */
  name: string;
  selection: Selection;
  /** Its folder, which stays the same when it is built again. */
  prefix: string;
  /** The entry of the store that the folder is laid out from, which does not. */
  entry: string;
  triple: string;
  abi: string;
  isa: string;
  run: RunSettings;
  /** This is absent from the records of toolchains that have no place for ports. */
  ports?: PortSettings | undefined;
}

export const CMAKE_FILE = "share/xtc/toolchain.cmake";
export const MESON_FILE = "share/xtc/meson.ini";
export const SITE_FILE = "share/xtc/config.site";
export const CONTENTS_FILE = "share/xtc/contents.json";

/** The target's `prefix`, as the ports fill it. */
export const PORTS_FOLDER = "ports";
export const PORTS_FILE = `${PORTS_FOLDER}/installed.json`;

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

export function buildCommand(selection: Selection): string {
  return `xtc build ${selectionWords(selection)}`;
}

/** A selection as a command line has it. */
export function selectionWords({ recipe, settings, sysroot, fromSource }: Selection): string {
  const sets = Object.entries(settings).flatMap((pair) => ["--set", pair.join("=")]);
  const words = [recipe, ...sets, ...(sysroot ? ["--sysroot", sysroot] : [])];
  if (fromSource) words.push("--from-source");
  return words.map(shellQuote).join(" ");
}

export const MANIFEST_FILE = "share/xtc/manifest.json";

/** The script with which a toolchain's runner starts programs without xtc. */
export function shortcutOf({ prefix }: Pick<Toolchain, "prefix">): string {
  return `${prefix}.run`;
}

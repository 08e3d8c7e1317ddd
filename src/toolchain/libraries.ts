import { existsSync } from "node:fs";
import path from "node:path";
import { formatOf } from "../formats/binary/conventions.js";
import type { Places } from "../formats/binary/needed.js";
import { libdirOf, PORTS_FOLDER, type Toolchain } from "./toolchain.js";

export function placesOf(toolchain: Toolchain | undefined, folders: readonly string[]): Places {
  if (!toolchain) return { folders, runtime: [], system: [] };
  const inPrefix = (folder: string): string => path.join(toolchain.prefix, folder);
  const { libraries, systemLibraries } = toolchain.run;
  const ports = [inPrefix(path.join(PORTS_FOLDER, sharedLibdirOf(toolchain)))].filter(existsSync);
  const runtime = [...libraries.map(inPrefix), ...ports];
  return { folders, runtime, system: systemLibraries.map(inPrefix) };
}

/** Where shared libraries are within an installed tree. */
export function sharedLibdirOf(toolchain: Toolchain): string {
  return formatOf(toolchain).librariesBesidePrograms ? "bin" : libdirOf(toolchain);
}

import { statSync } from "node:fs";
import path from "node:path";
import { CONFIG_FILE } from "../../base/locations.js";
import type { Toolchain } from "../../toolchain/toolchain.js";

/** Meson and libtool set LD_LIBRARY_PATH whatever the ABI, which the runner passes on renamed. */
export function buildLibraryFolders({ run }: Toolchain): string[] {
  return [run.libraryPath, "XTC_LIBRARY_PATH"]
    .flatMap((name) => process.env[name]?.split(":") ?? [])
    .filter((folder) => folder && statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    .map((folder) => path.resolve(folder));
}

/**
 * Tests run somewhere below the project's xtc.yaml. That file can start programs, so one that
 * another user has put in a shared folder is passed over.
 */
export function enclosingProject(): string {
  for (let folder = process.cwd(); folder !== path.dirname(folder); folder = path.dirname(folder)) {
    const stats = statSync(path.join(folder, CONFIG_FILE), { throwIfNoEntry: false });
    if (stats && stats.uid === process.getuid?.()) return folder;
  }
  return process.cwd();
}

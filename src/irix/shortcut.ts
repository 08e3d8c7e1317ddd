// Starting Node takes several times as long as a whole run on the simulator, and a test suite makes
// thousands of runs. So a script beside the toolchain's folder lets its runner do without xtc.
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { isReadOnlyError } from "../base/errors.js";
import { replaceFile } from "../base/files/durable.js";
import { statsAt } from "../base/files/paths.js";
import { commandFile } from "../base/locations.js";
import { shellQuote } from "../base/process/shell.js";
import { ownProgramFolders } from "../base/tools.js";
import { fillTemplate } from "../toolchain/files/templates.js";
import { sharedLibdirOf } from "../toolchain/libraries.js";
import { PORTS_FOLDER, shortcutOf, type Toolchain } from "../toolchain/toolchain.js";

/** `simulator` is the folder in the store. */
export function writeShortcut(toolchain: Toolchain, simulator: string): void {
  const { libraryPath, libraries, host = "" } = toolchain.run;
  // A toolchain of the first release has its folder in the store, and a runner that asks xtc.
  if (path.dirname(toolchain.prefix) === path.dirname(simulator)) return;
  if (!/^\w+$/.test(libraryPath) || !/^[\w-]*$/.test(host)) return;
  const folders = [...libraries, path.join(PORTS_FOLDER, sharedLibdirOf(toolchain))];
  const text = fillTemplate("run-sim", {
    simulator: shellQuote(path.basename(simulator)),
    cli: shellQuote(commandFile),
    libraries: folders.map(shellQuote).join(" "),
    libraryPath,
    programs: shellQuote(
      ownProgramFolders()
        .map((folder) => `:${folder}`)
        .join(""),
    ),
    host,
  });
  const file = shortcutOf(toolchain);
  const timeOf = (place: string): number => statsAt(place)?.mtimeMs ?? 0;
  const isSame = existsSync(file) && readFileSync(file, "utf8") === text;
  if (isSame && timeOf(file) >= timeOf(commandFile)) return;
  try {
    replaceFile(file, text);
  } catch (error) {
    if (!isReadOnlyError(error)) throw error;
  }
}

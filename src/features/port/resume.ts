// Only Ninja is resumed. It records each command that has ended, while make or a script would take
// a half-written file for a finished one.
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { markResumable, unmarkResumable, type Workspace } from "../../engine/store/workspace.js";

/** This file names the folder in which the build runs, which its build files name too. */
const HALF_BUILT = "half-built";

export function markHalfBuilt(workspace: Workspace, top: string, pid: number): void {
  writeFileSync(path.join(workspace.folder, HALF_BUILT), top);
  markResumable(workspace, pid);
}

export function unmarkHalfBuilt(workspace: Workspace): void {
  unmarkResumable(workspace);
  rmSync(path.join(workspace.folder, HALF_BUILT), { force: true });
}

/** Where the build ran that can now go on, if there is one. */
export function halfBuiltIn({ folder }: Workspace): string | undefined {
  const file = path.join(folder, HALF_BUILT);
  return existsSync(file) ? readFileSync(file, "utf8") : undefined;
}

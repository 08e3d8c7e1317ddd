import { lstatSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { linkTarget, onDisk } from "./names.js";
import { filesUnder } from "./tree.js";

/** Makes `to` like `from`. Only a file whose content changes gets a new time, as Ninja needs. */
export function syncTree(from: string, to: string): void {
  const names = new Set(filesUnder(from));
  for (const name of filesUnder(to)) if (!names.has(name)) rmSync(onDisk(path.join(to, name)));
  for (const name of names) {
    const [wanted, present] = [path.join(from, name), path.join(to, name)];
    if (isSame(wanted, present)) continue;
    // The file is removed and not overwritten, as it may be a hard link into the store.
    rmSync(onDisk(present), { force: true, recursive: true });
    mkdirSync(onDisk(path.dirname(present)), { recursive: true });
    const stats = lstatSync(onDisk(wanted));
    if (stats.isSymbolicLink()) symlinkSync(onDisk(linkTarget(wanted)), onDisk(present));
    else writeFileSync(onDisk(present), readFileSync(onDisk(wanted)), { mode: stats.mode });
  }
}

function isSame(first: string, second: string): boolean {
  const [a, b] = [lstatSync(onDisk(first)), lstatSync(onDisk(second), { throwIfNoEntry: false })];
  if (a.mode !== b?.mode || a.size !== b.size) return false;
  if (a.isSymbolicLink()) return linkTarget(first) === linkTarget(second);
  return a.ino === b.ino || readFileSync(onDisk(first)).equals(readFileSync(onDisk(second)));
}

import { lstatSync, mkdirSync, readFileSync, readlinkSync, rmSync } from "node:fs";
import { symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { filesUnder } from "./tree.js";

/** Makes `to` like `from`. Only a file whose content changes gets a new time, as Ninja needs. */
export function syncTree(from: string, to: string): void {
  const names = new Set(filesUnder(from));
  for (const name of filesUnder(to)) if (!names.has(name)) rmSync(path.join(to, name));
  for (const name of names) {
    const [wanted, present] = [path.join(from, name), path.join(to, name)];
    if (isSame(wanted, present)) continue;
    // Removed, not overwritten: it may be a hard link into the store.
    rmSync(present, { force: true, recursive: true });
    mkdirSync(path.dirname(present), { recursive: true });
    const stats = lstatSync(wanted);
    if (stats.isSymbolicLink()) symlinkSync(readlinkSync(wanted), present);
    else writeFileSync(present, readFileSync(wanted), { mode: stats.mode });
  }
}

function isSame(first: string, second: string): boolean {
  const [a, b] = [lstatSync(first), lstatSync(second, { throwIfNoEntry: false })];
  if (a.mode !== b?.mode || a.size !== b.size) return false;
  if (a.isSymbolicLink()) return readlinkSync(first) === readlinkSync(second);
  return a.ino === b.ino || readFileSync(first).equals(readFileSync(second));
}

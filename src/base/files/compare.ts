import { lstatSync, readFileSync } from "node:fs";
import path from "node:path";
import { linkTarget, listFolder, onDisk } from "./names.js";

/** Whether two files or folders have the same names, kinds, bytes and links, `.git` included. */
export function haveSameContents(first: string, second: string): boolean {
  const [a, b] = [lstatSync(onDisk(first)), lstatSync(onDisk(second))];
  if (kindOf(a.mode) !== kindOf(b.mode)) return false;
  if (a.isSymbolicLink()) return linkTarget(first) === linkTarget(second);
  if (a.isFile()) {
    return a.size === b.size && readFileSync(onDisk(first)).equals(readFileSync(onDisk(second)));
  }
  if (!a.isDirectory()) return true;
  const namesIn = (folder: string): string[] => listFolder(folder).map(({ name }) => name);
  const names = namesIn(first);
  return (
    names.join("/") === namesIn(second).join("/") &&
    names.every((name) => haveSameContents(path.join(first, name), path.join(second, name)))
  );
}

/** The type, and the owner's right to execute. */
function kindOf(mode: number): number {
  return mode & 0o170100;
}

// What `xtc doctor --user` has installed for a user without root. It stands behind the machine's own.
import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { xtcHome } from "./locations.js";

/** An environment of conda's, or the folder of the trees that Debian's packages are unpacked into. */
export function toolsFolder(kind: "conda" | "debian"): string {
  return path.join(xtcHome(), "tools", kind);
}

/** The folders that stand for `/`. */
export function unpackedRoots(): string[] {
  const folder = toolsFolder("debian");
  const names = existsSync(folder) ? readdirSync(folder).sort() : [];
  return names.map((name) => path.join(folder, name));
}

export function ownProgramFolders(): string[] {
  const unpacked = unpackedRoots().map((root) => path.join(root, "usr/bin"));
  return [path.join(toolsFolder("conda"), "bin"), ...unpacked].filter(existsSync);
}

/** Puts them on the PATH of xtc, and so on that of all that it starts. */
export function useOwnPrograms(): void {
  const present = (process.env.PATH ?? "").split(path.delimiter);
  const added = ownProgramFolders().filter((folder) => !present.includes(folder));
  if (added.length > 0) process.env.PATH = [...present, ...added].join(path.delimiter);
}

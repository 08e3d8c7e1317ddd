import type { Stats } from "node:fs";
import { parentsOf } from "../../base/files/paths.js";

// A `name` is a path within the folder that is being filled, as `nameOf` spells it.

export interface FileEntry {
  kind: "file";
  name: string;
  mode: number;
  /** A path on this machine, or the bytes themselves. */
  source: string | Buffer;
  /** A remote copy gets this time, in seconds. By default it is the present. */
  time?: number;
}

/** A folder that exists keeps its mode, but is closed to those whom `mode` shuts out. */
export interface FolderEntry {
  kind: "folder";
  name: string;
  mode: number;
}

export interface LinkEntry {
  kind: "link";
  name: string;
  target: string;
}

export type Entry = FileEntry | FolderEntry | LinkEntry;

/** What to put in a folder. Files and links arrive in their order. */
export interface Tree {
  entries: readonly Entry[];
  /** This is the mode of the folder itself, if it has to be made. By default the umask decides. */
  mode?: number | undefined;
}

export const OPEN_FOLDER = 0o755;
export const OWNER = 0o700;

/** A copy has another owner, so a file loses its set-user-id and set-group-id bits. */
export function modeOf(stats: Stats): number {
  return stats.mode & (stats.isDirectory() ? 0o7777 : 0o777);
}

/** Lets whoever may read a file run it. */
export function runnable(mode: number): number {
  return mode | ((mode & 0o444) >> 2);
}

/** The rights to list and enter that a folder's mode denies to the group and to others. */
export function deniedBy(mode: number): number {
  return ~mode & 0o055;
}

/** Every folder that the entries name or lie in, outermost first. */
export function foldersIn(entries: readonly Entry[]): FolderEntry[] {
  const modes = new Map(
    entries.flatMap(({ name }) => parentsOf(name)).map((name) => [name, OPEN_FOLDER]),
  );
  for (const entry of entries) if (entry.kind === "folder") modes.set(entry.name, entry.mode);
  return [...modes]
    .map(([name, mode]): FolderEntry => ({ kind: "folder", name, mode }))
    .sort((a, b) => a.name.split("/").length - b.name.split("/").length);
}

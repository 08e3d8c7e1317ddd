import { readFileSync, type Stats } from "node:fs";
import path from "node:path";
import { systemErrorCode } from "../../base/errors.js";
import { listFolder, onDisk } from "../../base/files/names.js";
import { statsAt } from "../../base/files/paths.js";
import { modeOf, type FileEntry, type FolderEntry } from "./entries.js";

export const MAX_NAMED_ENTRIES = 2000;
export const MAX_NAMED_BYTES = 32_000_000;
const MAX_BARE_FOLDERS = 200;

/** A file or folder of this machine, named by its absolute path. */
export type Content = FileEntry | FolderEntry;

/** A file, or a folder with all that is in it. Links are followed, and devices left out. */
export function* contentsOf(
  place: string,
  list = listFolder,
  above: Stats[] = [],
): Generator<Content> {
  const stats = statsAt(place);
  if (stats?.isFile()) {
    const time = stats.mtimeMs / 1000;
    yield { kind: "file", name: place, mode: modeOf(stats), source: place, time };
  }
  if (!stats?.isDirectory() || above.some(({ dev, ino }) => dev === stats.dev && ino === stats.ino))
    return;
  yield { kind: "folder", name: place, mode: modeOf(stats) };
  for (const { name } of list(place)) {
    yield* contentsOf(path.join(place, name), list, [...above, stats]);
  }
}

/**
 * Returns the contents of a folder that an argument names, or nothing if it holds too much. It is
 * read at once, and what cannot be read is left out, because the rest of a build may be at work in
 * it.
 */
export function snapshotOf(folder: string): Content[] | undefined {
  const found: Content[] = [];
  let size = 0;
  for (const entry of contentsOf(folder, listIfPossible)) {
    if (entry.kind === "file") size += statsAt(entry.name)?.size ?? 0;
    if (found.push(entry) > MAX_NAMED_ENTRIES || size > MAX_NAMED_BYTES) return undefined;
  }
  return found.flatMap((entry): Content[] =>
    entry.kind === "folder"
      ? [entry]
      : ifPossible(() => [{ ...entry, source: readFileSync(onDisk(entry.name)) }]),
  );
}

/** The folders that are nearest below one, without hidden ones. */
export function foldersBelow(top: string): string[] {
  const found = [top];
  for (const folder of found) {
    for (const { name, kind } of listIfPossible(folder)) {
      if (found.length > MAX_BARE_FOLDERS) return found;
      if (kind.isDirectory() && !name.startsWith(".")) found.push(path.join(folder, name));
    }
  }
  return found;
}

function listIfPossible(folder: string): ReturnType<typeof listFolder> {
  return ifPossible(() => listFolder(folder));
}

function ifPossible<T>(read: () => T[]): T[] {
  try {
    return read();
  } catch (error) {
    if (["ENOENT", "EACCES"].includes(systemErrorCode(error) ?? "")) return [];
    throw error;
  }
}

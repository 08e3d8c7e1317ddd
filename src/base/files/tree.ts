import {
  constants,
  copyFileSync,
  linkSync,
  lstatSync,
  mkdirSync,
  rmSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { mkdir, realpath, rm } from "node:fs/promises";
import path from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { WorkError } from "../errors.js";
import { linkTarget, listFolder, onDisk, withBytesShown, type FolderItem } from "./names.js";

/** A hard link is for trees that nothing will write to. */
export type Method = "copy" | "link";

/**
 * Lays a file or folder over `to`: folders merge, and anything else is replaced. Unlike `fs.cp`,
 * it can make hard links, and never writes through a link that is already there.
 */
export async function layTree(from: string, to: string, method: Method): Promise<void> {
  await mkdir(path.dirname(to), { recursive: true });
  await lay(await realpath(from), statSync(from), to, method);
}

/** The files and links in a folder, at any depth, by their sorted paths within it. */
export function filesUnder(folder: string): string[] {
  return entriesUnder(folder)
    .filter(({ kind }) => !kind.isDirectory())
    .map(({ name }) => name)
    .sort();
}

/** All that is in a folder, at any depth. Each folder comes before what it holds. */
export function entriesUnder(folder: string, within = ""): FolderItem[] {
  return listFolder(path.join(folder, within)).flatMap(({ name, kind }) => {
    const entry = { name: path.join(within, name), kind };
    return kind.isDirectory() ? [entry, ...entriesUnder(folder, entry.name)] : [entry];
  });
}

/** Leaves a folder at `to` if `isFolder`, and otherwise nothing. `from` is what will go there. */
export function makeRoom(from: string, to: string, isFolder: boolean): void {
  const present = lstatSync(onDisk(to), { throwIfNoEntry: false });
  if (present && present.isDirectory() !== isFolder) {
    throw new WorkError(
      "bad-install",
      withBytesShown(`${from} cannot go over ${to}: only one of them is a folder`),
      {
        hint: "Install one of them under another name.",
      },
    );
  }
  if (isFolder && !present) mkdirSync(onDisk(to));
  if (!isFolder && present) rmSync(onDisk(to));
}

export function placeFile(from: string, to: string, method: Method): void {
  if (method === "link") linkSync(onDisk(from), onDisk(to));
  else copyFileSync(onDisk(from), onDisk(to), constants.COPYFILE_FICLONE);
}

async function lay(
  from: string,
  kind: FolderItem["kind"],
  to: string,
  method: Method,
): Promise<void> {
  makeRoom(from, to, kind.isDirectory());
  if (kind.isSymbolicLink()) return symlinkSync(onDisk(linkTarget(from)), onDisk(to));
  if (!kind.isDirectory()) return placeFile(from, to, method);
  // Signals and other steps get their turn between folders.
  await nextTurn();
  for (const { name, kind } of listFolder(from).filter(({ name }) => name !== ".git")) {
    await lay(path.join(from, name), kind, path.join(to, name), method);
  }
}

export function remove(place: string): Promise<void> {
  return rm(place, { recursive: true, force: true, maxRetries: 5 });
}

import { randomBytes } from "node:crypto";
import { constants, createReadStream } from "node:fs";
import { access, chmod, mkdir, rm, stat, symlink, writeFile } from "node:fs/promises";
import path from "node:path";
import { WorkError } from "../../base/errors.js";
import { moveIntoPlace } from "../../base/files/durable.js";
import { onDisk, withBytesShown } from "../../base/files/names.js";
import { linkStatsAt, parentsOf, statsAt } from "../../base/files/paths.js";
import {
  deniedBy,
  foldersIn,
  OWNER,
  type FileEntry,
  type FolderEntry,
  type LinkEntry,
  type Tree,
} from "./entries.js";

export const OBSTACLE_HINT = "Move it away, or correct its permissions. Nothing was changed.";

/** Fills a folder on this machine. What is in the way is found before anything is changed. */
export async function layEntries(top: string, tree: Tree, signal: AbortSignal): Promise<void> {
  const entries = tree.entries.map((entry) => ({ ...entry, name: path.join(top, entry.name) }));
  const folders = foldersIn(tree.entries).map((each) => ({
    ...each,
    name: path.join(top, each.name),
  }));
  const files = entries.filter((entry) => entry.kind !== "folder");
  await refuseObstacles(top, folders, files);
  if (!statsAt(top)) {
    await mkdir(onDisk(path.dirname(top)), { recursive: true });
    if (tree.mode === undefined) await mkdir(onDisk(top), { recursive: true });
    else await openFolder({ kind: "folder", name: top, mode: tree.mode });
  }
  for (const folder of folders) await openFolder(folder);
  for (const file of files) {
    signal.throwIfAborted();
    await replace(file);
  }
  for (const { name, mode } of folders.filter(isClosed).reverse()) {
    await changeMode(name, (present) => present & (mode | ~OWNER));
  }
}

async function refuseObstacles(
  top: string,
  folders: readonly FolderEntry[],
  files: readonly (FileEntry | LinkEntry)[],
): Promise<void> {
  const refuse = (place: string, reason: string): never => {
    throw new WorkError("in-the-way", `${withBytesShown(place)} ${reason}`, {
      hint: OBSTACLE_HINT,
    });
  };
  for (const place of [...parentsOf(top), top, ...folders.map(({ name }) => name)]) {
    if (linkStatsAt(place) && !statsAt(place)?.isDirectory()) refuse(place, "is not a folder");
  }
  for (const { name } of files) {
    if (linkStatsAt(name)?.isDirectory()) refuse(name, "is a folder");
  }
  const arrivals = [...files, ...folders.filter(({ name }) => !linkStatsAt(name))];
  const written = new Set(arrivals.map(({ name }) => path.dirname(name)));
  for (const { name } of folders.filter(isClosed)) written.delete(name);
  for (const place of [...written].filter(statsAt)) {
    await access(onDisk(place), constants.W_OK).catch(() => refuse(place, "cannot be written"));
  }
}

/** Such a folder is opened to its owner while it is being filled. */
function isClosed({ mode }: FolderEntry): boolean {
  return (mode & OWNER) !== OWNER;
}

async function openFolder(folder: FolderEntry): Promise<void> {
  const { name, mode } = folder;
  // It tells whether it made the folder, and lets another run make it at the same moment.
  if ((await mkdir(onDisk(name), { mode: OWNER, recursive: true })) !== undefined) {
    await chmod(onDisk(name), mode | OWNER);
  } else {
    await changeMode(name, (now) => (now & ~deniedBy(mode)) | (isClosed(folder) ? OWNER : 0));
  }
}

async function changeMode(place: string, change: (mode: number) => number): Promise<void> {
  const present = (await stat(onDisk(place))).mode & 0o7777;
  if (change(present) !== present) await chmod(onDisk(place), change(present));
}

/**
 * Replaces a file by rename, so that a running program keeps its old file and a link is not written
 * through.
 */
async function replace(entry: FileEntry | LinkEntry): Promise<void> {
  const unique = `.xtc-${randomBytes(6).toString("hex")}`;
  const draft = path.join(path.dirname(entry.name), unique);
  const partial = onDisk(draft);
  try {
    if (entry.kind === "link") await symlink(onDisk(entry.target), partial);
    else {
      const { source } = entry;
      const bytes = typeof source === "string" ? createReadStream(onDisk(source)) : source;
      await writeFile(partial, bytes, { flag: "wx", mode: 0o600 });
      await chmod(partial, entry.mode);
    }
    moveIntoPlace(draft, entry.name, { flush: false });
  } finally {
    await rm(partial, { force: true });
  }
}

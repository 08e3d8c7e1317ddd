// Toolchains share their large files through the pool, as hard links that nobody may write to.
// The pool has copies, never the store's own files, so what root overwrites can be put back.
import { randomUUID } from "node:crypto";
import {
  chmodSync,
  constants,
  copyFileSync,
  linkSync,
  lstatSync,
  mkdirSync,
  rmSync,
  utimesSync,
} from "node:fs";
import { systemErrorCode } from "../../base/errors.js";
import { digestFile } from "../../base/files/digest.js";
import { flushNow } from "../../base/files/durable.js";
import { onDisk } from "../../base/files/names.js";
import { placeFile } from "../../base/files/tree.js";
import { stampOf, type FileItem } from "./inventory.js";
import { areaPath } from "./layout.js";

/** Smaller files, among them the headers and scripts that people edit, are always private. */
const MIN_SHARED_BYTES = 1024 * 1024;

/** Every file of the pool has this time, so any other shows a write. */
const POOL_TIME = new Date("2000-01-01T00:00:00Z");

/** Puts the store's file `from` at `to`, at little cost if it is large. */
export function shareFile(from: string, to: string, item: FileItem): void {
  const isShared =
    item.size >= MIN_SHARED_BYTES &&
    (succeeds(() => copyFileSync(onDisk(from), onDisk(to), constants.COPYFILE_FICLONE_FORCE)) ||
      succeeds(() => linkSync(pooled(from, item), onDisk(to))));
  if (!isShared) placeFile(from, to, "copy");
}

/** Undoes any write to the pool's copy of `from`, for all that share it. Says if there was one. */
export function mendShared(from: string, item: FileItem): boolean {
  if (item.size < MIN_SHARED_BYTES) return false;
  const file = poolFile(item);
  const stats = lstatSync(file, { throwIfNoEntry: false });
  if (!stats) return false;
  const { size, time } = stampOf(stats);
  const isUntouched = size === item.size && time === POOL_TIME.getTime();
  if (isUntouched && (stats.mode & 0o777) === modeOf(item)) return false;
  chmodSync(file, 0o600 | modeOf(item));
  const wasWritten = digestFile(file) !== item.sha256;
  if (wasWritten) copyFileSync(onDisk(from), file);
  seal(file, item);
  return wasWritten;
}

function pooled(from: string, item: FileItem): string {
  const file = poolFile(item);
  mendShared(from, item);
  if (lstatSync(file, { throwIfNoEntry: false })) return file;
  mkdirSync(areaPath("pool"), { recursive: true });
  const partial = `${file}.${randomUUID()}`;
  copyFileSync(onDisk(from), partial);
  seal(partial, item);
  // A link, since a rename would replace the file of another xtc that was quicker.
  succeeds(() => linkSync(partial, file));
  rmSync(partial);
  return file;
}

function seal(file: string, item: FileItem): void {
  flushNow(file);
  chmodSync(file, modeOf(item));
  utimesSync(file, POOL_TIME, POOL_TIME);
}

function poolFile(item: FileItem): string {
  return areaPath("pool", `${item.sha256}${item.mode & 0o100 ? "x" : ""}`);
}

function modeOf({ mode }: FileItem): number {
  return mode & 0o100 ? 0o555 : 0o444;
}

/** A file system may have neither clones nor links, and neither reaches across to another. */
function succeeds(attempt: () => void): boolean {
  try {
    attempt();
    return true;
  } catch (error) {
    if (systemErrorCode(error) === undefined) throw error;
    return false;
  }
}

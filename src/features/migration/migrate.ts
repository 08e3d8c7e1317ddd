import { existsSync, mkdirSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { mkdtemp, rmdir } from "node:fs/promises";
import path from "node:path";
import { execa } from "execa";
import { messageOf, systemErrorCode, WorkError } from "../../base/errors.js";
import { inform, warn } from "../../base/events.js";
import { haveSameContents } from "../../base/files/compare.js";
import { DATA_AREAS, type DataArea } from "../../base/files/data-folder.js";
import { flushNow } from "../../base/files/durable.js";
import { linkTarget, onDisk, withBytesShown } from "../../base/files/names.js";
import { isSameFile } from "../../base/files/overlap.js";
import { isLink, isTaken, isWithin, realPath } from "../../base/files/paths.js";
import { remove } from "../../base/files/tree.js";
import { xtcHome } from "../../base/locations.js";
import { withMutex } from "../../engine/store/mutex.js";
import { Git } from "../../toolchain/edits/git.js";
import { deletionMark, leftIn } from "./left.js";

/** This part of the data folder holds copies that are not yet known to be whole. */
const ARRIVING = "arriving";

const CLASH_HINTS: Record<DataArea, string> = {
  sysroots: "Both are in `xtc sysroot list`.",
  edits: "Builds take that other one. Carry over what you need, and delete this one.",
};

/**
 * Moves sysroots and work trees from XTC_HOME to the data folder. At every moment each is whole in
 * at least one of the two, and a later run goes on from there.
 */
export async function migrate(dataFolder: string, signal: AbortSignal): Promise<void> {
  try {
    await withMutex("migration", { signal }, async () => {
      await finishDeletion();
      try {
        for (const area of DATA_AREAS) await moveArea(area, dataFolder, signal);
      } finally {
        // The cp of a killed xtc may still be writing there.
        await Promise.allSettled([remove(path.join(dataFolder, ARRIVING))]);
      }
    });
  } catch (error) {
    signal.throwIfAborted();
    const what = `cannot move the sysroots and work trees of ${xtcHome()} to ${dataFolder}`;
    throw new WorkError("migration-failed", `${what}: ${messageOf(error)}`, {
      hint:
        "Nothing is lost. Make both folders writable, with room for the files, " +
        "or set XDG_DATA_HOME to another place.",
      cause: error,
    });
  }
}

async function moveArea(area: DataArea, dataFolder: string, signal: AbortSignal): Promise<void> {
  const old = path.join(xtcHome(), area);
  const names = leftIn(area, dataFolder);
  if (names.length === 0) return;
  mkdirSync(path.join(dataFolder, area), { recursive: true });
  for (const name of names) {
    signal.throwIfAborted();
    const [from, wanted] = [path.join(old, name), path.join(dataFolder, area, name)];
    const to = placeFor(from, wanted);
    await moveEntry(from, to, path.join(dataFolder, ARRIVING), signal);
    // Trees that `git worktree add` has made know this one by its path.
    if (existsSync(path.join(to, ".git/worktrees"))) new Git(to).attempt(["worktree", "repair"]);
    warn(withBytesShown(`moved ${from} out of the cache, to ${to}`));
    if (to === wanted) continue;
    inform(withBytesShown(`  ${wanted} differs from it. ${CLASH_HINTS[area]}`));
  }
  if (isLink(old)) rmSync(old);
  // The folder stays if its user has other files in it, or if it is a mount point.
  else await Promise.allSettled([rmdir(old)]);
}

/** The first name that is free, or that already has the same contents. */
function placeFor(from: string, wanted: string): string {
  for (let count = 0; ; count++) {
    const place = count === 0 ? wanted : `${wanted}.from-cache${count > 1 ? `-${count}` : ""}`;
    if (!isTaken(place) || isSameFile(from, place)) return place;
    if (!isLink(place) && !isLink(from) && haveSameContents(from, place)) return place;
  }
}

async function moveEntry(
  from: string,
  to: string,
  arriving: string,
  signal: AbortSignal,
): Promise<void> {
  const real = realPath(from);
  const isInLinkedFolder = isLink(path.dirname(from));
  if (isInLinkedFolder || isLink(from)) {
    // Its user keeps it somewhere else, and there it stays. Only the way to it moves.
    if (!isTaken(to) || isLink(to)) replaceLink(to, real);
    if (!isInLinkedFolder) rmSync(onDisk(from));
    return;
  }
  // A link from the data folder back into the cache would soon lead nowhere.
  if (isLink(to)) rmSync(onDisk(to));
  const here = existsSync(".") ? realPath(".") : path.sep;
  if (isTaken(to) || !renames(from, to)) {
    if (!isTaken(to)) await copyDurably(from, to, arriving, signal);
    // The original is not renamed first, since a container's lower layer would not allow that.
    symlinkSync(path.relative(xtcHome(), from), deletionMark());
    flushNow(xtcHome());
    await finishDeletion();
  }
  if (isWithin(here, real)) process.chdir(path.join(to, path.relative(real, here)));
}

async function finishDeletion(): Promise<void> {
  if (!isLink(deletionMark())) return;
  await remove(path.join(xtcHome(), linkTarget(deletionMark())));
  rmSync(deletionMark());
}

function replaceLink(link: string, target: string): void {
  if (isTaken(link)) rmSync(onDisk(link));
  symlinkSync(onDisk(target), onDisk(link));
}

/** False if the two are on different file systems. */
function renames(from: string, to: string): boolean {
  try {
    renameSync(onDisk(from), onDisk(to));
    return true;
  } catch (error) {
    if (systemErrorCode(error) === "EXDEV") return false;
    throw error;
  }
}

async function copyDurably(
  from: string,
  to: string,
  arriving: string,
  signal: AbortSignal,
): Promise<void> {
  // Half a copy would take up room. Its cp may still be writing, so this one has another name.
  await Promise.allSettled([remove(arriving)]);
  mkdirSync(arriving, { recursive: true });
  const copy = path.join(await mkdtemp(`${arriving}/`), "copy");
  // fs.cp would change names that are not UTF-8, and stop at a socket of git's.
  await execa("cp", ["-pPR", from, copy], { cancelSignal: signal });
  await execa("sync", ["-f", arriving]);
  if (!haveSameContents(from, copy)) throw new Error(`${from} changed while it was being copied`);
  renameSync(copy, to);
  await execa("sync", ["-f", arriving]);
}

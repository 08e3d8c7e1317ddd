import { lstatSync, realpathSync } from "node:fs";
import path from "node:path";
import { linkTarget, nameOf, onDisk } from "./names.js";

const MAX_LINKS = 40;

/** Where a path leads, through every link, whether or not anything is there yet. */
export function realPath(place: string): string {
  return follow(place, MAX_LINKS);
}

/** Whether `place` is `folder` or below it. Both are real paths. */
export function isWithin(place: string, folder: string): boolean {
  return place === folder || place.startsWith(path.join(folder, path.sep));
}

/** Whether the name is taken, if only by a link that leads nowhere. */
export function isTaken(place: string): boolean {
  return lstatSync(onDisk(place), { throwIfNoEntry: false }) !== undefined;
}

export function isLink(place: string): boolean {
  try {
    return lstatSync(onDisk(place), { throwIfNoEntry: false })?.isSymbolicLink() ?? false;
  } catch {
    // Whoever goes on to use the path reports why it cannot be reached.
    return false;
  }
}

function follow(place: string, links: number): string {
  try {
    return nameOf(realpathSync.native(onDisk(place), "buffer"));
  } catch (error) {
    if (links === 0 || path.dirname(place) === place) throw error;
  }
  const parent = follow(path.dirname(place), links);
  const last = path.join(parent, path.basename(place));
  if (!isLink(last)) return last;
  const target = linkTarget(last);
  return follow(path.isAbsolute(target) ? target : `${parent}/${target}`, links - 1);
}

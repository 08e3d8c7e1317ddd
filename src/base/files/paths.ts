import { lstatSync, realpathSync, statSync, type Stats } from "node:fs";
import { homedir } from "node:os";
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
  return linkStatsAt(place)?.isSymbolicLink() ?? false;
}

function follow(place: string, links: number): string {
  try {
    return nameOf(realpathSync.native(onDisk(place), "buffer"));
  } catch (error) {
    if (path.dirname(place) === place) throw error;
  }
  const parent = follow(path.dirname(place), links);
  const last = path.join(parent, path.basename(place));
  if (links === 0 || !isLink(last)) return last;
  const target = linkTarget(last);
  return follow(path.isAbsolute(target) ? target : `${parent}/${target}`, links - 1);
}

export function currentFolder(): string {
  return nameOf(realpathSync.native(".", "buffer"));
}

/** What a path leads to. Any text may be given, even if it is too long or leads through a file. */
export function statsAt(place: string): Stats | undefined {
  return orNothing(() => statSync(onDisk(place)));
}

/** Works like `statsAt`, but a link stands for itself. */
export function linkStatsAt(place: string): Stats | undefined {
  return orNothing(() => lstatSync(onDisk(place)));
}

/** Works like `realPath`, but a link that is the last part of the path is not followed. */
export function realEntry(place: string): string {
  return path.join(realPath(path.dirname(place)), path.basename(place));
}

/** The folders that lead to a path, outermost first, without "/" or ".". */
export function parentsOf(place: string): string[] {
  const parent = path.dirname(place);
  return parent === path.dirname(parent) ? [] : [...parentsOf(parent), parent];
}

function orNothing(look: () => Stats): Stats | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}

export function expandHome(file: string): string {
  return file.replace(/^~(?=\/|$)/, () => homedir());
}

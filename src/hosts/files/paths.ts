import { lstatSync, realpathSync, statSync, type Stats } from "node:fs";
import path from "node:path";
import { linkTarget, nameOf, onDisk } from "../../files/names.js";

const MAX_LINKS = 40;

export function currentFolder(): string {
  return nameOf(realpathSync.native(".", "buffer"));
}

/** What a path leads to. Any text may be given, even if it is too long or leads through a file. */
export function targetAt(place: string): Stats | undefined {
  return orNothing(() => statSync(onDisk(place)));
}

/** The same, but a link stands for itself. */
export function entryAt(place: string): Stats | undefined {
  return orNothing(() => lstatSync(onDisk(place)));
}

/** Where a write to a path would land, with every link followed. The path need not exist. */
export function realPlace(place: string): string {
  const left = place.split("/");
  let real = path.isAbsolute(place) ? "/" : currentFolder();
  let links = 0;
  for (let part = left.shift(); part !== undefined; part = left.shift()) {
    const next = path.join(real, part);
    if (entryAt(next)?.isSymbolicLink() && links++ < MAX_LINKS) {
      const target = linkTarget(next);
      left.unshift(...target.split("/"));
      if (path.isAbsolute(target)) real = "/";
    } else real = next;
  }
  return real;
}

/** The same, but a link that is the last part of the path is not followed. */
export function realEntry(place: string): string {
  return path.join(realPlace(path.dirname(place)), path.basename(place));
}

/** Whether an absolute path is a folder, or lies below it. */
export function isWithin(folder: string, place: string): boolean {
  return place === folder || place.startsWith(folder === "/" ? folder : `${folder}/`);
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

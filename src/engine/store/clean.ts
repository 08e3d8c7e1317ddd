import { existsSync, lstatSync } from "node:fs";
import path from "node:path";
import { onDisk } from "../../base/files/names.js";
import { entriesUnder } from "../../base/files/tree.js";
import { areaPath, type Area } from "./layout.js";
import { withWholeStore } from "./mutex.js";
import { ownNames } from "./own.js";
import { discard } from "./workspace.js";

export interface Removal {
  path: string;
  bytes: number;
}

export interface CleanOptions {
  all?: boolean;
  dryRun?: boolean;
}

/** In this order, nothing that is left after an interruption names what is gone. */
const ALL_AREAS: Area[] = [
  ...(["toolchains", "work", "store", "digests", "logs", "pool"] as const),
  ...(["downloads", "answers", "results", "meson", "distcc", "wine"] as const),
];

/**
 * Removes all but the entries that `roots` names, or with `all` everything that xtc can make again.
 * The roots are asked for only once no other xtc can add to them.
 */
export async function cleanStore(
  roots: () => string[],
  { all = false, dryRun }: CleanOptions,
): Promise<Removal[]> {
  if (dryRun) return findRemovals(roots, all);
  // In a folder that has nothing of xtc's, not even a lock is made.
  if (ALL_AREAS.every((area) => ownNames(area).length === 0)) return [];
  return withWholeStore(async () => {
    const removals = findRemovals(roots, all);
    for (const removal of removals) await discard(removal.path);
    return removals;
  });
}

function findRemovals(roots: () => string[], all: boolean): Removal[] {
  const kept = new Set(all ? [] : roots());
  const isKept = (area: Area, name: string): boolean => {
    if (all) return false;
    if (area === "store" && isForwarding(areaPath(area, name))) return true;
    return kept.has(name.replace(/\.(log|json)$/, ""));
  };
  const areas: Area[] = all ? ALL_AREAS : ["work", "store", "digests", "logs"];
  const links = new LinkCounter();
  const removals = areas.flatMap((area) =>
    ownNames(area)
      .filter((name) => !isKept(area, name))
      .map((name) => areaPath(area, name))
      .map((place) => ({ path: place, bytes: links.freedBy(place) })),
  );
  // A file of the pool goes once nothing else would share it.
  const pool = all ? [] : ownNames("pool").map((name) => areaPath("pool", name));
  const unused = pool.map((place) => ({ path: place, bytes: links.freedBy(place) }));
  return [...removals, ...unused.filter(({ bytes }) => bytes > 0)];
}

/** Whether this is a toolchain's former place, which leads to its folder. */
function isForwarding(place: string): boolean {
  return lstatSync(place).isSymbolicLink() && existsSync(place);
}

/** Counts a file's bytes when the last of its hard links goes. */
class LinkCounter {
  private readonly gone = new Map<bigint, number>();

  freedBy(place: string): number {
    const within = lstatSync(place).isDirectory() ? entriesUnder(place) : [];
    const places = [place, ...within.map(({ name }) => path.join(place, name))];
    return places.reduce((sum, each) => sum + this.unlink(each), 0);
  }

  private unlink(place: string): number {
    const stats = lstatSync(onDisk(place), { bigint: true });
    const count = (this.gone.get(stats.ino) ?? 0) + 1;
    this.gone.set(stats.ino, count);
    return !stats.isDirectory() && count === Number(stats.nlink) ? Number(stats.size) : 0;
  }
}

import { lstatSync, realpathSync, statSync, type Stats } from "node:fs";

/** What was asked about a path: its own file, the names in it, or where its links lead. */
export type Look = "file" | "names" | "way";

/** A look at a path, and a text that differs whenever the look would show something else. */
export type Sight = [look: Look, place: string, state: string];

export function sightOf(look: Look, place: string): { state: string; changedAt: number } {
  try {
    if (look === "way") return { state: realpathSync.native(place), changedAt: 0 };
    const own = lstatSync(place, { throwIfNoEntry: false });
    const behind = own?.isSymbolicLink() ? statSync(place, { throwIfNoEntry: false }) : undefined;
    // A folder's times change with its names, which matter only to one who has listed them.
    const timeOf = (stats: Stats | undefined): number =>
      !stats || (stats.isDirectory() && look === "file") ? 0 : stats.ctimeMs;
    const stateOf = (stats: Stats | undefined): string =>
      stats ? `${stats.dev} ${stats.ino} ${stats.mode} ${timeOf(stats)}` : "";
    return {
      state: `${stateOf(own)},${stateOf(behind)}`,
      changedAt: Math.max(timeOf(own), timeOf(behind)),
    };
  } catch (error) {
    return { state: String(error), changedAt: 0 };
  }
}

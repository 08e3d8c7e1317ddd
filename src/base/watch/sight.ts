import { lstatSync, realpathSync, statSync, type Stats } from "node:fs";

/**
 * What was asked. Of a path, that is its own file, the names in it, or where its links lead. Of the
 * process, it is one variable, the names of all variables, or the current folder.
 */
export type Look = "file" | "names" | "way" | "variable" | "variables" | "folder";

/** A look at something, and a text that differs whenever the look would show something else. */
export type Sight = [look: Look, subject: string, state: string];

interface Seen {
  state: string;
  changedAt?: number;
}

export function sightOf(look: Look, subject: string): Seen {
  try {
    if (look === "variable") return { state: JSON.stringify(process.env[subject] ?? null) };
    if (look === "variables") return { state: Object.keys(process.env).sort().join(" ") };
    if (look === "folder") return { state: process.cwd() };
    return look === "way" ? { state: realpathSync.native(subject) } : sightOfFile(look, subject);
  } catch (error) {
    return { state: String(error) };
  }
}

function sightOfFile(look: Look, place: string): Seen {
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
}

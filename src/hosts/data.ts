import { readdirSync, statSync } from "node:fs";
import path from "node:path";
import { UsageError } from "../errors/errors.js";

/** A file's path in the remote working folder, and its path here. */
type Entry = [string, string];

/** The files of `--with`. What is below the current folder keeps its path, and the rest its name. */
export function givenData(places: readonly string[]): Entry[] {
  return places.flatMap((place): Entry[] => {
    const stats = statSync(place, { throwIfNoEntry: false });
    if (!stats) throw new UsageError(`--with ${place}: no such file or folder`);
    const there = belowHere(place) ?? path.basename(path.resolve(place));
    const names = stats.isDirectory() ? readdirSync(place, { recursive: true }).map(String) : [""];
    return names
      .map((name): Entry => [path.posix.join(there, name), path.resolve(place, name)])
      .filter(([, file]) => isFile(file));
  });
}

/** The files that arguments name, and the arguments as they must be for the remote copies. */
export function namedData(given: readonly string[]): { args: string[]; data: Entry[] } {
  const data: Entry[] = [];
  const args = given.map((arg, index) => {
    if (!isFile(arg)) return arg;
    const there = belowHere(arg) ?? `argument${index + 1}/${path.basename(arg)}`;
    data.push([there, path.resolve(arg)]);
    return path.posix.normalize(arg) === there ? arg : `./${there}`;
  });
  return { args, data };
}

function belowHere(place: string): string | undefined {
  const relative = path.relative(process.cwd(), place);
  return /^\.\.(\/|$)/.test(relative) ? undefined : relative;
}

function isFile(place: string): boolean {
  try {
    return statSync(place).isFile();
  } catch {
    return false; // An argument may be too long for a path, or lead through a file.
  }
}

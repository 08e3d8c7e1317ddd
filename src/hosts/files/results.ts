import { chmod, constants, copyFile, readFile, utimes } from "node:fs/promises";
import { WorkError } from "../../base/errors.js";
import { warn } from "../../base/events.js";
import { onDisk, withBytesShown } from "../../base/files/names.js";
import { linkStatsAt, realEntry, realPath, statsAt } from "../../base/files/paths.js";
import { modeOf, type Entry, type FileEntry } from "./entries.js";
import { layEntries } from "./lay.js";
import type { Mirror } from "./mirror.js";

/** What a program has done to something that it was sent, short of changing its contents. */
export interface Touch {
  kind: "touch";
  name: string;
  /** This is set if the mode has changed. */
  mode: number | undefined;
  isWritten: boolean;
}

/** A result is named by its absolute path in the mirror. */
export type Result = Entry | Touch;

/**
 * Makes here the changes that a program has made in its mirror, where the run was given the place.
 */
export async function applyResults(
  mirror: Mirror,
  results: readonly Result[],
  signal: AbortSignal,
): Promise<void> {
  const entries: Entry[] = [];
  const touches: Touch[] = [];
  const unseen: Entry[] = [];
  const strays: string[] = [];
  for (const result of results) {
    const name = (result.kind === "link" ? realEntry : realPath)(mirror.localPath(result.name));
    const present = linkStatsAt(name);
    if (result.kind === "folder" && present?.isDirectory()) continue;
    const isSpecial =
      present && !present.isFile() && !present.isDirectory() && !present.isSymbolicLink();
    const isGiven = mirror.allows(name) || (result.kind === "folder" && mirror.leadsToNamed(name));
    if (!isGiven || isSpecial) strays.push(name);
    else if (result.kind === "touch") touches.push({ ...result, name });
    else if (!present?.isFile() || result.kind === "folder") entries.push({ ...result, name });
    else {
      const sent = mirror.entries.get(mirror.localPath(result.name));
      const isSeen = sent?.kind === "file" && sent.time === present.mtimeMs / 1000;
      const isKnown = result.kind === "link" || sent?.kind === "file";
      const entry = isKnown ? { ...result, name } : over(result, name, modeOf(present));
      entries.push(entry);
      if (!isSeen && !mirror.sharing.fromBuild) unseen.push(entry);
    }
  }
  for (const entry of unseen) await keepOldFile(entry);
  await layEntries(
    "/",
    { entries: entries.map((each) => ({ ...each, name: each.name.slice(1) })) },
    signal,
  );
  for (const { name, mode, isWritten } of touches.filter(({ name }) => statsAt(name))) {
    if (mode !== undefined) await chmod(onDisk(name), mode);
    if (isWritten) await utimes(onDisk(name), new Date(), new Date());
  }
  if (strays.length === 0) return;
  const others = strays.length > 1 ? ` and ${strays.length - 1} more` : "";
  throw new WorkError(
    "stray-output",
    `the program wrote ${withBytesShown(strays[0] ?? "")}${others}, outside the files and folders that the run was given`,
    { hint: "It was not brought back. Name its folder with --with, or in an argument." },
  );
}

/** The program did not see the file that it replaces, which must not become any less private. */
function over(file: FileEntry, name: string, present: number): FileEntry {
  const mode = present & file.mode & 0o666;
  return { ...file, name, mode: mode | (((mode & 0o444) >> 2) & (file.mode | present)) };
}

/** A program that was not sent a file may have meant to add to it, so the old one stays too. */
async function keepOldFile(entry: Entry): Promise<void> {
  const { name } = entry;
  if (
    entry.kind === "file" &&
    typeof entry.source === "string" &&
    (await isEqual(name, entry.source))
  )
    return;
  let count = 1;
  while (linkStatsAt(`${name}.~${count}~`)) count++;
  const copy = `${name}.~${count}~`;
  await copyFile(onDisk(name), onDisk(copy), constants.COPYFILE_EXCL);
  warn(withBytesShown(`the program replaced ${name} without seeing it; ${copy} is the old one`));
}

async function isEqual(first: string, second: string): Promise<boolean> {
  if (statsAt(first)?.size !== statsAt(second)?.size) return false;
  return (await readFile(onDisk(first))).equals(await readFile(onDisk(second)));
}

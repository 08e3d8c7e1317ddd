import { lstatSync, lutimesSync, readFileSync, type Stats } from "node:fs";
import path from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { z } from "zod";
import { isReadOnlyError, systemErrorCode, WorkError } from "../../base/errors.js";
import { digestFile } from "../../base/files/digest.js";
import { flushAll } from "../../base/files/durable.js";
import { linkTarget, onDisk, withBytesShown } from "../../base/files/names.js";
import { statsAt } from "../../base/files/paths.js";
import { entriesUnder } from "../../base/files/tree.js";
import { parseJson } from "../../formats/json.js";

const INVENTORY_VERSION = 1;

/** Whether the owner may read and run a file. Making a whole tree read-only is no damage. */
const MODE_BITS = 0o500;

const fileItem = z.object({
  kind: z.literal("file"),
  name: z.string(),
  size: z.number(),
  mode: z.number(),
  /** When it was last written, in milliseconds. */
  time: z.number(),
  sha256: z.string(),
});

/** What a folder held when xtc finished it. Each folder comes before what it holds. */
export const inventorySchema = z.object({
  version: z.literal(INVENTORY_VERSION),
  items: z.array(
    z.discriminatedUnion("kind", [
      fileItem,
      z.object({ kind: z.literal("link"), name: z.string(), target: z.string() }),
      z.object({ kind: z.literal("folder"), name: z.string() }),
    ]),
  ),
});

export type Inventory = z.infer<typeof inventorySchema>;
export type Item = Inventory["items"][number];
export type FileItem = z.infer<typeof fileItem>;

export interface Damage {
  name: string;
  problem: "is missing" | "has changed";
}

/** The digest of a file that need not be read, because it was made from one that is known. */
export type KnownDigest = (file: Omit<FileItem, "sha256">) => string | undefined;

/** Lists a finished folder, and returns once all of it is on the disk. */
export async function takeInventory(folder: string, known?: KnownDigest): Promise<Inventory> {
  const items: Item[] = [];
  for (const { name, kind } of entriesUnder(folder)) {
    const place = path.join(folder, name);
    if (kind.isSymbolicLink()) items.push({ kind: "link", name, target: linkTarget(place) });
    else if (kind.isDirectory()) items.push({ kind: "folder", name });
    else if (kind.isFile()) {
      const file = { kind: "file", name, ...stampOf(lstatSync(onDisk(place))) } as const;
      items.push({ ...file, sha256: known?.(file) ?? digestFile(place) });
    } else {
      throw new WorkError(
        "bad-install",
        `it makes ${withBytesShown(name)}, which is no file, folder or link`,
        {
          hint: "Remove that at the end of the script.",
        },
      );
    }
    if (kind.isDirectory()) await nextTurn();
  }
  const written = items.filter(({ kind }) => kind !== "link");
  await flushAll([folder, ...written.map(({ name }) => path.join(folder, name))]);
  return { version: INVENTORY_VERSION, items };
}

/** Returns undefined if the file is absent or spoilt, or of another version. */
export function readInventory<T extends Inventory>(
  file: string,
  schema: z.ZodType<T>,
): T | undefined {
  return statsAt(file)?.isFile() ? parseJson(readFileSync(file, "utf8"), schema) : undefined;
}

/** What is no longer as listed. It reads only those files whose time has changed. */
export function findDamage(folder: string, items: readonly Item[]): Damage[] {
  return items.flatMap((item): Damage[] => {
    const place = `${folder}/${item.name}`;
    const stats = statsOf(place);
    if (!stats) return [{ name: item.name, problem: "is missing" }];
    return isAsListed(place, stats, item) ? [] : [{ name: item.name, problem: "has changed" }];
  });
}

/** Reads every file, and so also finds those that have changed with no trace. */
export async function findRot(folder: string, items: readonly Item[]): Promise<Damage[]> {
  const damage = findDamage(folder, items);
  const seen = new Set(damage.map(({ name }) => name));
  for (const item of items) {
    const place = path.join(folder, item.name);
    if (item.kind === "folder") await nextTurn();
    if (item.kind !== "file" || seen.has(item.name) || digestFile(place) === item.sha256) continue;
    damage.push({ name: item.name, problem: "has changed" });
    markRotten(place);
  }
  return damage;
}

/** Gives a file a new time, so that the checks that go by times read it. */
export function markRotten(file: string): void {
  setTime(file, Date.now());
}

export function describeDamage([first, ...others]: readonly Damage[]): string {
  const more = others.length > 0 ? `, and ${others.length} more` : "";
  return first ? `${withBytesShown(first.name)} ${first.problem}${more}` : "";
}

export function stampOf(stats: Stats): Pick<FileItem, "size" | "mode" | "time"> {
  return { size: stats.size, mode: stats.mode & MODE_BITS, time: Math.round(stats.mtimeMs) };
}

function isAsListed(place: string, stats: Stats, item: Item): boolean {
  if (item.kind === "folder") return stats.isDirectory();
  if (item.kind === "link") return stats.isSymbolicLink() && linkTarget(place) === item.target;
  const { size, mode, time } = stampOf(stats);
  if (!stats.isFile() || size !== item.size || mode !== item.mode) return false;
  if (time === item.time) return true;
  if (digestFile(place) !== item.sha256) return false;
  // It was only touched or copied. With its old time, it need not be read again.
  setTime(place, item.time);
  return true;
}

function statsOf(place: string): Stats | undefined {
  try {
    return lstatSync(onDisk(place), { throwIfNoEntry: false });
  } catch (error) {
    if (systemErrorCode(error) === "ENOTDIR") return undefined;
    throw error;
  }
}

function setTime(place: string, time: number): void {
  try {
    lutimesSync(onDisk(place), new Date(time), new Date(time));
  } catch (error) {
    if (!isReadOnlyError(error)) throw error;
  }
}

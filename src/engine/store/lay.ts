import { mkdirSync, symlinkSync } from "node:fs";
import path from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { WorkError } from "../../base/errors.js";
import { onDisk } from "../../base/files/names.js";
import { makeRoom, placeFile } from "../../base/files/tree.js";
import { inventoryOf } from "./entry.js";
import type { FileItem, Item } from "./inventory.js";
import { areaPath } from "./layout.js";
import { mendShared, shareFile } from "./pool.js";

/** Makes the file `to` from the store's file `from`. */
export type Placer = (from: string, to: string, item: FileItem) => void;

export const placers = {
  /** Shares large files, for a folder that users or scripts get. */
  share: shareFile,
  copy: (from, to) => placeFile(from, to, "copy"),
  /** Makes hard links, for another entry of the store. */
  link: (from, to) => placeFile(from, to, "link"),
} satisfies Record<string, Placer>;

/** Lays what an entry's step made over the folder `to`, and nothing that was put there since. */
export async function layEntry(entry: string, to: string, place: Placer): Promise<void> {
  mkdirSync(to, { recursive: true });
  const folder = areaPath("store", entry);
  for (const item of itemsOf(entry).filter(({ name }) => !/(^|\/)\.git(\/|$)/.test(name))) {
    const [source, target] = [path.join(folder, item.name), path.join(to, item.name)];
    makeRoom(source, target, item.kind === "folder");
    if (item.kind === "file") place(source, target, item);
    else if (item.kind === "link") symlinkSync(onDisk(item.target), onDisk(target));
    else await nextTurn();
  }
}

/** Undoes writes to the files that an entry shares through the pool, and returns their names. */
export function mendEntry(entry: string): string[] {
  const folder = areaPath("store", entry);
  return itemsOf(entry)
    .filter((item) => item.kind === "file" && mendShared(`${folder}/${item.name}`, item))
    .map(({ name }) => name);
}

export function itemsOf(entry: string): Item[] {
  const inventory = inventoryOf(entry);
  if (inventory) return inventory.items;
  throw new WorkError(
    "input-changed",
    `${areaPath("store", entry)} was removed while xtc was using it`,
    {
      hint: "Run the command again.",
    },
  );
}

import { existsSync, lstatSync } from "node:fs";
import { digestFile } from "../../base/files/digest.js";
import { inventoryOf } from "./entry.js";
import { findRot, markRotten, type Damage, type Inventory } from "./inventory.js";
import { areaPath } from "./layout.js";
import { holdStore } from "./mutex.js";
import { ownNames } from "./own.js";

export interface Audit {
  /** How many files were read. */
  files: number;
  damaged: { path: string; damage: Damage[] }[];
}

/** A folder that was laid out from the store. `list` names the file that holds its inventory. */
export interface LaidFolder {
  folder: string;
  inventory: Inventory | undefined;
  list: string;
}

/** Reads every file of the store, the downloads and the other folders, and compares its digest. */
export async function auditStore(others: () => LaidFolder[], signal: AbortSignal): Promise<Audit> {
  const audit: Audit = { files: 0, damaged: [] };
  if (!existsSync(areaPath("locks"))) return audit;
  await holdStore(signal);
  const note = (path: string, damage: Damage[]): void => {
    signal.throwIfAborted();
    if (damage.length > 0) audit.damaged.push({ path, damage });
  };
  const read = async (
    folder: string,
    inventory: Inventory | undefined,
    list: string,
  ): Promise<void> => {
    const items = inventory?.items ?? [];
    audit.files += items.filter(({ kind }) => kind === "file").length;
    note(
      folder,
      inventory ? await findRot(folder, items) : [{ name: list, problem: "is missing" }],
    );
  };

  for (const entry of ownNames("store")) {
    const folder = areaPath("store", entry);
    if (lstatSync(folder).isDirectory())
      await read(folder, inventoryOf(entry), "its list of digests");
  }
  for (const { folder, inventory, list } of others()) await read(folder, inventory, list);
  for (const area of ["pool", "downloads"] as const) {
    for (const name of ownNames(area).filter((each) => /^\w+$/.test(each))) {
      const file = areaPath(area, name);
      audit.files += 1;
      if (name.startsWith(digestFile(file))) continue;
      markRotten(file);
      note(areaPath(area), [{ name, problem: "has changed" }]);
    }
  }
  return audit;
}

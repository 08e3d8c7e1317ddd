import { existsSync, realpathSync } from "node:fs";
import path from "node:path";
import {
  describeDamage,
  findDamage,
  inventorySchema,
  readInventory,
  type Inventory,
} from "./inventory.js";
import { areaPath, entryName, type Keyed } from "./layout.js";

/** Whether a step's output is in the store, and still as it was published. */
export function isStored(step: Keyed): boolean {
  return isSound(entryName(step));
}

export function isSound(entry: string): boolean {
  return existsSync(areaPath("store", entry)) && faultOf(entry) === undefined;
}

/** What is wrong with an entry of the store, if anything is. */
export function faultOf(entry: string): string | undefined {
  if (!existsSync(areaPath("store", entry))) return "it is missing";
  const inventory = inventoryOf(entry);
  if (!inventory) return "it has no digests";
  return describeDamage(findDamage(areaPath("store", entry), inventory.items)) || undefined;
}

/** An entry that is a link into another XTC_HOME has its inventory there. */
export function inventoryOf(entry: string): Inventory | undefined {
  const folder = areaPath("store", entry);
  if (!existsSync(folder)) return undefined;
  const beside = (): string => path.join(realpathSync(folder), "../../digests", `${entry}.json`);
  return (
    readInventory(inventoryFile(entry), inventorySchema) ?? readInventory(beside(), inventorySchema)
  );
}

export function inventoryFile(entry: string): string {
  return areaPath("digests", `${entry}.json`);
}

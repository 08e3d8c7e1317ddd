import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import {
  findDamage,
  inventorySchema,
  readInventory,
  type Damage,
} from "../../engine/store/inventory.js";
import { CONTENTS_FILE } from "../toolchain.js";
import type { BuildRecord } from "./record.js";
import { toolchainOf } from "./registry.js";

/** The inventory of a toolchain's folder. It lies in the folder, so that both change at once. */
const contentsSchema = inventorySchema.extend({
  /** The store's entries that are laid out there. */
  entries: z.array(z.string()),
});

export type Contents = z.infer<typeof contentsSchema>;

export function readContents(prefix: string): Contents | undefined {
  return readInventory(path.join(prefix, CONTENTS_FILE), contentsSchema);
}

/** The entries that belong in a toolchain's folder: its own, and then its ports'. */
export function entriesOf({ entry, ports }: BuildRecord): string[] {
  return [entry, ...ports.filter(({ pending }) => !pending).map((port) => port.entry)];
}

/** How a toolchain's folder differs from its record. */
export function damageOf(record: BuildRecord): Damage[] {
  const { prefix } = toolchainOf(record);
  const contents = readContents(prefix);
  if (!contents) return [{ name: CONTENTS_FILE, problem: "is missing" }];
  if (isDeepStrictEqual(contents.entries, entriesOf(record))) {
    return findDamage(prefix, contents.items);
  }
  return [{ name: CONTENTS_FILE, problem: "has changed" }];
}

// A record of version 1 has its toolchain in the store. The next build moves it to its own folder.
import { existsSync, lstatSync, symlinkSync } from "node:fs";
import path from "node:path";
import { warn } from "../../base/events.js";
import { replaceFile } from "../../base/files/durable.js";
import { onDisk } from "../../base/files/names.js";
import { inventoryFile, inventoryOf } from "../../engine/store/entry.js";
import { takeInventory } from "../../engine/store/inventory.js";
import { areaPath } from "../../engine/store/layout.js";
import { discard } from "../../engine/store/workspace.js";
import { portShelf } from "../../recipe/locate.js";
import { PORTS_FILE, PORTS_FOLDER } from "../toolchain.js";
import type { BuildRecord, PortRecord } from "./record.js";
import { toolchainOf } from "./registry.js";
import { keepStrangers } from "./strangers.js";

/** Version 1 did not say where a port's file is. So only a shipped port can be built again. */
export async function adoptPorts({ ports }: BuildRecord): Promise<PortRecord[]> {
  const shipped = portShelf.shipped();
  for (const { entry } of ports) {
    const tree = areaPath("store", entry);
    if (!existsSync(tree) || inventoryOf(entry)) continue;
    replaceFile(inventoryFile(entry), JSON.stringify(await takeInventory(tree)));
  }
  return ports.map((port) => {
    if (!shipped.has(port.name)) return port;
    warn(`${port.name} is taken to be the shipped port; if it is yours, run: xtc port FILE`);
    return { ...port, reference: port.name };
  });
}

/** Carries what a user has added to the old folder over to `out`. */
export function keepAdditions(old: BuildRecord, out: string): void {
  const { prefix } = toolchainOf(old);
  if (!isFolder(prefix)) return;
  const parts = old.steps.filter((entry) => entry !== old.entry);
  const has = (folder: string, name: string): boolean =>
    lstatSync(onDisk(path.join(folder, name)), { throwIfNoEntry: false }) !== undefined;
  const isOwn = (name: string): boolean =>
    has(out, name) ||
    name === PORTS_FILE ||
    parts.some((entry) => has(areaPath("store", entry), name)) ||
    old.ports.some(({ entry }) => has(areaPath("store", entry), path.relative(PORTS_FOLDER, name)));
  keepStrangers(prefix, out, isOwn);
}

/** Build folders and shells still name the old folder, so it becomes a link to the new one. */
export async function forwardFolder(old: BuildRecord, to: string): Promise<void> {
  const { prefix } = toolchainOf(old);
  if (!isFolder(prefix)) return;
  await discard(prefix);
  symlinkSync(path.relative(path.dirname(prefix), to), prefix);
}

/** Two variants with the same key had one folder, which the first to move has made a link. */
function isFolder(prefix: string): boolean {
  return lstatSync(prefix, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

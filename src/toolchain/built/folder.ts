// A toolchain's folder keeps its path for good, so that the build folders of users follow the
// recipe. It is a real folder, since clang would write the far end of a link into their files.
import { existsSync, lstatSync, mkdirSync, renameSync } from "node:fs";
import path from "node:path";
import extensions from "fs-native-extensions";
import { flushNow, replaceFile } from "../../base/files/durable.js";
import { placeFile } from "../../base/files/tree.js";
import { findDamage, takeInventory } from "../../engine/store/inventory.js";
import { layEntry, placers, type Placer } from "../../engine/store/lay.js";
import { CONTENTS_FILE, PORTS_FILE, PORTS_FOLDER } from "../toolchain.js";
import { entriesOf, readContents, type Contents } from "./contents.js";
import type { BuildRecord } from "./record.js";
import { toolchainOf } from "./registry.js";
import { keepStrangers } from "./strangers.js";

const PORTS_VERSION = 1;

/**
 * Fills `out` with what the toolchain's folder should hold. The files of an entry that stays keep
 * their times and all others are new, so that build systems make again just what they must.
 */
export async function layFolder(record: BuildRecord, out: string): Promise<void> {
  const { prefix } = toolchainOf(record);
  const present = readContents(prefix);
  const sound = soundFiles(prefix, present);
  const digests = new Map<string, string>();
  const entries = entriesOf(record);
  for (const entry of entries) {
    const within = entry === record.entry ? "" : PORTS_FOLDER;
    // A shared file has an old time, and a program must be linked again with a port's new library.
    const fresh = entry === record.entry ? placers.share : placers.copy;
    const stays = present?.entries.includes(entry);
    const place: Placer = (from, to, item) => {
      const name = path.join(within, item.name);
      digests.set(name, item.sha256);
      if (stays && sound.get(name) === item.sha256) placeFile(path.join(prefix, name), to, "link");
      else fresh(from, to, item);
    };
    await layEntry(entry, path.join(out, within), place);
  }
  listPorts(record, out);
  const inventory = await takeInventory(out, ({ name }) => digests.get(name));
  const contents: Contents = { ...inventory, entries };
  replaceFile(path.join(out, CONTENTS_FILE), JSON.stringify(contents));
  if (!present) return;
  const own = new Set([CONTENTS_FILE, ...present.items.map(({ name }) => name)]);
  keepStrangers(prefix, out, (name) => own.has(name));
}

/** Puts `out` in the place of a toolchain's folder, and leaves the old one for removal. */
export function switchFolder(out: string, prefix: string): void {
  mkdirSync(path.dirname(prefix), { recursive: true });
  if (!lstatSync(prefix, { throwIfNoEntry: false })) renameSync(out, prefix);
  else exchange(out, prefix);
  flushNow(path.dirname(prefix));
}

function exchange(out: string, prefix: string): void {
  try {
    extensions.swapSync(out, prefix);
  } catch {
    // NFS cannot swap, so there the folder is absent for a moment.
    renameSync(prefix, `${out}.old`);
    renameSync(out, prefix);
  }
}

function soundFiles(prefix: string, contents: Contents | undefined): Map<string, string> {
  const items = contents?.items ?? [];
  const files = new Map(
    items.flatMap((item) => (item.kind === "file" ? [[item.name, item.sha256] as const] : [])),
  );
  for (const { name } of findDamage(prefix, items)) files.delete(name);
  return files;
}

function listPorts(record: BuildRecord, out: string): void {
  if (!existsSync(path.join(out, PORTS_FOLDER))) return;
  const ports = record.ports
    .filter(({ pending }) => !pending)
    .map(({ name, entry, needs }) => ({ name, entry, needs }));
  const text = JSON.stringify({ version: PORTS_VERSION, ports }, null, 2);
  replaceFile(path.join(out, PORTS_FILE), `${text}\n`);
}

import { isDeepStrictEqual } from "node:util";
import { WorkError } from "../../base/errors.js";
import { replaceFile } from "../../base/files/durable.js";
import { remove } from "../../base/files/tree.js";
import { isSound } from "../../engine/store/entry.js";
import { holdStore, withMutex } from "../../engine/store/mutex.js";
import { openWorkspace } from "../../engine/store/workspace.js";
import type { Selection } from "../../recipe/selection.js";
import { buildCommand, toolchainLabel } from "../toolchain.js";
import { damageOf } from "./contents.js";
import { layFolder, switchFolder } from "./folder.js";
import { forwardFolder, keepAdditions } from "./migrate.js";
import type { BuildRecord, PortRecord } from "./record.js";
import { recordFile, recordOf, selectionKey, toolchainOf } from "./registry.js";

type Update = (earlier: BuildRecord | undefined) => BuildRecord | Promise<BuildRecord>;

/**
 * Changes a toolchain's record, and its folder to match. Users see the old folder or the new one,
 * never a mixture. The lock is not held while anything is built, since a build may run xtc.
 */
export function updateToolchain(
  selection: Selection,
  signal: AbortSignal,
  update: Update,
): Promise<BuildRecord> {
  return withRecord(selection, signal, async (earlier) => {
    const wanted = await update(earlier);
    const record = { ...wanted, ports: settled(wanted.ports) };
    if (damageOf(record).length > 0) await replaceFolder(record, earlier, signal);
    else if (!isDeepStrictEqual(record, earlier)) writeRecord(record);
    return record;
  });
}

/** Changes the ports of a toolchain that has been built. */
export function updatePorts(
  selection: Selection,
  signal: AbortSignal,
  update: (record: BuildRecord) => PortRecord[],
): Promise<BuildRecord> {
  return updateToolchain(selection, signal, (record) => {
    if (record) return { ...record, ports: update(record) };
    throw new WorkError("not-built", "the toolchain has been removed", {
      hint: `Run: ${buildCommand(selection)}`,
    });
  });
}

export function recordSimulator(
  selection: Selection,
  simulator: string[],
  signal: AbortSignal,
): Promise<void> {
  return withRecord(selection, signal, (earlier) => {
    if (earlier) writeRecord({ ...earlier, simulator });
  });
}

async function withRecord<T>(
  selection: Selection,
  signal: AbortSignal,
  work: (record: BuildRecord | undefined) => T | Promise<T>,
): Promise<T> {
  await holdStore(signal);
  const name = `toolchain-${selectionKey(selection)}`;
  return withMutex(name, { signal }, async () => work(recordOf(selection)));
}

/** A port waits to be built again if its tree is damaged, or if it needs one that waits. */
function settled(ports: readonly PortRecord[]): PortRecord[] {
  const waiting = new Set(
    ports.filter(({ pending, entry }) => pending || !isSound(entry)).map(({ name }) => name),
  );
  // A set's loop also reaches what is added to it meanwhile.
  for (const name of waiting) {
    const users = ports.filter(({ needs, reference }) => reference && needs.includes(name));
    for (const user of users) waiting.add(user.name);
  }
  return ports
    .map((port) => (waiting.has(port.name) ? { ...port, pending: true as const } : port))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

async function replaceFolder(
  record: BuildRecord,
  earlier: BuildRecord | undefined,
  signal: AbortSignal,
): Promise<void> {
  const toolchain = toolchainOf(record);
  const { selection, prefix } = toolchain;
  if (!isSound(record.entry)) {
    throw new WorkError(
      "damaged-toolchain",
      `${toolchainLabel(toolchain)} must be built again first`,
      {
        hint: `Run: ${buildCommand(selection)}`,
      },
    );
  }
  const place = { name: "toolchain", key: selectionKey(selection) };
  const { folder, out } = await openWorkspace(place, signal);
  const moved = earlier?.folder === record.folder ? undefined : earlier;
  await layFolder(record, out);
  if (moved) keepAdditions(moved, out);
  // The record comes first. After a kill between the two, the folder counts as damaged.
  writeRecord(record);
  switchFolder(out, prefix);
  if (moved) await forwardFolder(moved, prefix);
  await remove(folder);
}

function writeRecord(record: BuildRecord): void {
  replaceFile(recordFile(record.toolchain.selection), `${JSON.stringify(record, null, 2)}\n`);
}

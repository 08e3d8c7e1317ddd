import { randomBytes } from "node:crypto";
import { existsSync, lstatSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { mkdir, mkdtemp, readdir, rename } from "node:fs/promises";
import path from "node:path";
import { flushNow, replaceFile } from "../../base/files/durable.js";
import { isSameFile } from "../../base/files/overlap.js";
import { remove } from "../../base/files/tree.js";
import { identifyProcess, stopProcess } from "../../base/process/identity.js";
import { inventoryFile, inventoryOf, isStored } from "./entry.js";
import { takeInventory, type FileItem, type KnownDigest } from "./inventory.js";
import { areaPath, entryName, outputOf, type Keyed } from "./layout.js";

const RESUMABLE = "resumable";

/** The private folder in which a step runs. */
export interface Workspace {
  folder: string;
  /** This folder is empty at the start. It becomes the step's output. */
  out: string;
  /** Whether `folder` holds an earlier run's unfinished work. */
  resumed: boolean;
}

/**
 * Needs the step's lock. An earlier run's folder is taken over only if it is marked as resumable.
 * In any other, files may be half written and orphans still writing, so this run gets a new name.
 */
export async function openWorkspace(step: Keyed, signal: AbortSignal): Promise<Workspace> {
  const start = areaPath("work", `${entryName(step)}.`);
  await mkdir(areaPath("work"), { recursive: true });
  const earlier = (await readdir(areaPath("work")))
    .map((name) => areaPath("work", name))
    .filter((folder) => folder.startsWith(start));
  const kept = earlier.find((folder) => existsSync(path.join(folder, RESUMABLE)));
  for (const folder of earlier) if (folder !== kept) await remove(folder);

  // The program that a killed xtc had started may not have ended yet.
  if (kept) await stopProcess(readFileSync(path.join(kept, RESUMABLE), "utf8"), signal);

  const folder = kept ?? (await mkdtemp(start));
  const out = path.join(folder, "out");
  await remove(out);
  await mkdir(out);
  return { folder, out, resumed: kept !== undefined };
}

/** From here on, the work is that of one process, which can go on from wherever it was stopped. */
export function markResumable({ folder }: Workspace, pid: number): void {
  writeFileSync(path.join(folder, RESUMABLE), identifyProcess(pid));
}

/** No process is at work there, and what is there is whole, so the next run may build on it. */
export function markReusable({ folder }: Workspace): void {
  writeFileSync(path.join(folder, RESUMABLE), "");
}

export function unmarkResumable({ folder }: Pick<Workspace, "folder">): void {
  rmSync(path.join(folder, RESUMABLE), { force: true });
}

/** Does work that leaves the folder unfit to go on from, if it is cut short. */
export async function whileUnmarked(
  workspace: Workspace,
  work: () => Promise<void>,
): Promise<void> {
  const wasMarked = existsSync(path.join(workspace.folder, RESUMABLE));
  unmarkResumable(workspace);
  await work();
  if (wasMarked) markReusable(workspace);
}

export interface PublishOptions {
  /** Keeps the workspace for the next run. */
  keep?: boolean;
  /** The outputs that this one has hard links into, whose files need not be read again. */
  linked?: readonly Keyed[];
}

/** Makes the output appear in the store, whole or not at all, in place of a damaged one. */
export async function publish(
  step: Keyed,
  { folder, out }: Workspace,
  { keep = false, linked = [] }: PublishOptions = {},
): Promise<void> {
  const inventory = await takeInventory(out, digestsFrom(linked, out));
  if (!isStored(step)) {
    await mkdir(areaPath("store"), { recursive: true });
    await discard(outputOf(step));
    replaceFile(inventoryFile(entryName(step)), JSON.stringify(inventory));
    await rename(out, outputOf(step));
    flushNow(areaPath("store"));
  }
  if (!keep) await remove(folder);
}

/** Removes by way of a rename, so that an interruption cannot leave half of it under its name. */
export async function discard(place: string): Promise<void> {
  if (!lstatSync(place, { throwIfNoEntry: false })) return;
  const discarded = path.join(path.dirname(place), `discarded-${randomBytes(8).toString("hex")}`);
  await rename(place, discarded);
  await remove(discarded);
}

function digestsFrom(linked: readonly Keyed[], out: string): KnownDigest {
  const known = new Map<string, [string, FileItem]>();
  for (const step of linked) {
    for (const item of inventoryOf(entryName(step))?.items ?? []) {
      if (item.kind === "file") known.set(item.name, [outputOf(step), item]);
    }
  }
  return ({ name, time }) => {
    const [folder, item] = known.get(name) ?? [];
    const isLink = item?.time === time && isSameFile(`${folder}/${name}`, `${out}/${name}`);
    return isLink ? item.sha256 : undefined;
  };
}

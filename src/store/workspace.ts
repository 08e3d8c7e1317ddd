import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readdir, rename, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { areaPath, entryName, isStored, outputOf, type Keyed } from "./layout.js";

const RESUMABLE = "resumable";

/** The private folder in which a step runs. */
export interface Workspace {
  folder: string;
  /** Empty at the start. It becomes the step's output. */
  out: string;
  /** Whether `folder` holds an earlier run's unfinished work. */
  resumed: boolean;
}

/**
 * Needs the step's lock. Only a run that saw all its children end marks its folder as resumable.
 * After a kill, files may be half written and orphans still writing, so the next run starts
 * under a new name.
 */
export async function openWorkspace(step: Keyed): Promise<Workspace> {
  const start = areaPath("work", `${entryName(step)}.`);
  await mkdir(areaPath("work"), { recursive: true });
  const earlier = (await readdir(areaPath("work")))
    .map((name) => areaPath("work", name))
    .filter((folder) => folder.startsWith(start));
  const kept = earlier.find((folder) => existsSync(path.join(folder, RESUMABLE)));
  for (const folder of earlier) if (folder !== kept) await remove(folder);

  const folder = kept ?? (await mkdtemp(start));
  const out = path.join(folder, "out");
  await remove(path.join(folder, RESUMABLE));
  await remove(out);
  await mkdir(out);
  return { folder, out, resumed: kept !== undefined };
}

export function markResumable({ folder }: Workspace): Promise<void> {
  return writeFile(path.join(folder, RESUMABLE), "");
}

/** Makes the output appear in the store, whole or not at all. */
export async function publish(step: Keyed, { folder, out }: Workspace): Promise<void> {
  await mkdir(areaPath("store"), { recursive: true });
  if (!isStored(step)) await rename(out, outputOf(step));
  await remove(folder);
}

export function remove(place: string): Promise<void> {
  return rm(place, { recursive: true, force: true, maxRetries: 5 });
}

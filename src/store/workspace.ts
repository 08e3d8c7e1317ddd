import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { mkdir, mkdtemp, readdir, rename, rm } from "node:fs/promises";
import path from "node:path";
import { identifyProcess, stopProcess } from "../process/identity.js";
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

  // A killed xtc could not stop the program that it had started.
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

export function unmarkResumable({ folder }: Workspace): void {
  rmSync(path.join(folder, RESUMABLE), { force: true });
}

/** Makes the output appear in the store, whole or not at all. */
export async function publish(
  step: Keyed,
  { folder, out }: Workspace,
  { keep = false } = {},
): Promise<void> {
  await mkdir(areaPath("store"), { recursive: true });
  if (!isStored(step)) await rename(out, outputOf(step));
  if (!keep) await remove(folder);
}

export function remove(place: string): Promise<void> {
  return rm(place, { recursive: true, force: true, maxRetries: 5 });
}

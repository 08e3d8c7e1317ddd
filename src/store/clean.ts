import { existsSync, lstatSync, readdirSync } from "node:fs";
import { mkdir, rename } from "node:fs/promises";
import path from "node:path";
import { toolEntries } from "../bitcode/tools.js";
import { WorkError } from "../errors/errors.js";
import { installedPorts } from "../ports/installed.js";
import { builtToolchains, entriesInUse } from "../toolchain/registry.js";
import { areaPath, type Area } from "./layout.js";
import { heldLocks } from "./lock.js";
import { remove } from "./workspace.js";

export interface Removal {
  path: string;
  bytes: number;
}

export interface CleanOptions {
  all?: boolean;
  dryRun?: boolean;
}

/** Removes what no built toolchain rests on, or with `all` everything. Sysroots and edits stay. */
export async function clean({ all, dryRun }: CleanOptions): Promise<Removal[]> {
  if (!dryRun && (await heldLocks()).length > 0) {
    throw new WorkError("another xtc is building in this XTC_HOME", {
      hint: "Try again when it has finished.",
    });
  }
  const kept = new Set(all ? [] : [...entriesInUse(), ...portEntries(), ...toolEntries()]);
  const areas: Area[] = ["work", "store", "logs"];
  if (all) areas.push("toolchains", "downloads", "results", "meson", "distcc", "wine");
  const removals = areas.flatMap((area) =>
    (existsSync(areaPath(area)) ? readdirSync(areaPath(area)) : [])
      .filter((name) => !kept.has(name.replace(/\.log$/, "")))
      .map((name) => areaPath(area, name))
      .map((place) => ({ path: place, bytes: sizeOf(place) })),
  );
  if (!dryRun) for (const removal of removals) await discard(removal.path);
  return removals;
}

function portEntries(): string[] {
  return builtToolchains().flatMap((toolchain) =>
    installedPorts(toolchain).map(({ entry }) => entry),
  );
}

/** By way of a rename, so that an interruption cannot leave half an output in the store. */
async function discard(place: string): Promise<void> {
  const discarded = areaPath("work", `discarded.${process.pid}`);
  await mkdir(areaPath("work"), { recursive: true });
  await rename(place, discarded);
  await remove(discarded);
}

function sizeOf(place: string): number {
  const stats = lstatSync(place);
  if (!stats.isDirectory()) return stats.size;
  return readdirSync(place).reduce((sum, name) => sum + sizeOf(path.join(place, name)), 0);
}

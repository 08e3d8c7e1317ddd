import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { digestValue } from "../../base/files/digest.js";
import { xtcHome } from "../../base/locations.js";
import { areaPath } from "../../engine/store/layout.js";
import type { Selection } from "../../recipe/selection.js";
import type { Toolchain } from "../toolchain.js";
import { readRecord, type BuildRecord } from "./record.js";

/** Returns the toolchains that are built, newest first. */
export function builtToolchains(): Toolchain[] {
  return allRecords()
    .sort((a, b) => b.builtAt.localeCompare(a.builtAt))
    .map(toolchainOf)
    .filter(({ prefix }) => existsSync(prefix));
}

/** The last build of a selection, whether or not it is up to date. */
export function lastBuild(selection: Selection): Toolchain | undefined {
  const record = recordOf(selection);
  const toolchain = record && toolchainOf(record);
  return toolchain && existsSync(toolchain.prefix) ? toolchain : undefined;
}

/** The simulator that a selection last used, whether or not it is up to date. */
export function lastSimulator(selection: Selection): string | undefined {
  const entry = recordOf(selection)?.simulator.at(-1);
  return entry && existsSync(areaPath("store", entry)) ? areaPath("store", entry) : undefined;
}

/** The store's entries that built toolchains and their ports rest on. */
export function entriesInUse(): string[] {
  return allRecords().flatMap(({ steps, simulator, ports }) => [
    ...steps,
    ...simulator,
    ...ports.map(({ entry }) => entry),
  ]);
}

export function allRecords(): BuildRecord[] {
  const names = existsSync(areaPath("toolchains")) ? readdirSync(areaPath("toolchains")) : [];
  return names
    .filter((name) => /^[0-9a-f]{16}\.json$/.test(name))
    .flatMap((name) => readRecord(areaPath("toolchains", name)) ?? []);
}

export function recordOf(selection: Selection): BuildRecord | undefined {
  return readRecord(recordFile(selection));
}

export function recordFile(selection: Selection): string {
  return areaPath("toolchains", `${selectionKey(selection)}.json`);
}

export function selectionKey({ recipe, settings, sysroot, fromSource }: Selection): string {
  const digest = digestValue([recipe, settings, sysroot, ...(fromSource ? ["from source"] : [])]);
  return digest.slice(0, 16);
}

export function toolchainOf({ toolchain, folder, entry }: BuildRecord): Toolchain {
  return { ...toolchain, prefix: path.join(xtcHome(), folder), entry };
}

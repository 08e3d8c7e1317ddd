import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { writeFileSync } from "node:fs";
import { UsageError } from "../errors/errors.js";
import type { Selection } from "../recipe/recipe.js";
import { digestValue } from "../store/digest.js";
import { areaPath } from "../store/layout.js";
import type { Toolchain } from "./toolchain.js";

const RECORD_VERSION = 1;

/** The latest build of one selection. Folders are named within the store, so XTC_HOME can move. */
export interface BuildRecord {
  version: typeof RECORD_VERSION;
  builtAt: string;
  toolchain: Omit<Toolchain, "prefix">;
  prefix: string;
  /** The outputs that it was made from, and those of its simulator. */
  steps: string[];
  simulator: string[];
}

/** Newest first. */
export function builtToolchains(): Toolchain[] {
  return liveRecords()
    .sort((a, b) => b.builtAt.localeCompare(a.builtAt))
    .map(toolchainOf);
}

/** The last build of a selection, whether or not it is up to date. */
export function lastBuild(selection: Selection): Toolchain | undefined {
  const record = readRecord(recordFile(selection));
  return record && isLive(record) ? toolchainOf(record) : undefined;
}

/** The simulator that a selection last used, whether or not it is up to date. */
export function lastSimulator(selection: Selection): string | undefined {
  const entry = readRecord(recordFile(selection))?.simulator.at(-1);
  return entry && existsSync(areaPath("store", entry)) ? areaPath("store", entry) : undefined;
}

/** The store's folders that built toolchains rest on. */
export function entriesInUse(): string[] {
  return liveRecords().flatMap(({ steps, simulator }) => [...steps, ...simulator]);
}

export function recordBuild(build: Pick<BuildRecord, "toolchain" | "prefix" | "steps">): Toolchain {
  const file = recordFile(build.toolchain.selection);
  const earlier = readRecord(file);
  const builtAt = earlier?.prefix === build.prefix ? earlier.builtAt : new Date().toISOString();
  const simulator = earlier?.simulator ?? [];
  const record: BuildRecord = { version: RECORD_VERSION, builtAt, ...build, simulator };
  replaceRecord(file, earlier, record);
  return toolchainOf(record);
}

export function recordSimulator(selection: Selection, simulator: string[]): void {
  const file = recordFile(selection);
  const earlier = readRecord(file);
  if (earlier) replaceRecord(file, earlier, { ...earlier, simulator });
}

function toolchainOf({ toolchain, prefix }: BuildRecord): Toolchain {
  return { ...toolchain, prefix: areaPath("store", prefix) };
}

function isLive({ prefix }: BuildRecord): boolean {
  return existsSync(areaPath("store", prefix));
}

function liveRecords(): BuildRecord[] {
  const names = existsSync(areaPath("toolchains")) ? readdirSync(areaPath("toolchains")) : [];
  return names
    .filter((name) => name.endsWith(".json"))
    .flatMap((name) => readRecord(areaPath("toolchains", name)) ?? [])
    .filter(isLive);
}

function recordFile({ recipe, settings, sysroot, fromSource }: Selection): string {
  const digest = digestValue([recipe, settings, sysroot, ...(fromSource ? ["from source"] : [])]);
  return areaPath("toolchains", `${digest.slice(0, 16)}.json`);
}

function readRecord(file: string): BuildRecord | undefined {
  if (!existsSync(file)) return undefined;
  const hint = "Delete it; the next `xtc build` writes it again.";
  let record: { version?: unknown } | null;
  try {
    record = JSON.parse(readFileSync(file, "utf8")) as typeof record;
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw new UsageError(`${file}: not valid JSON`, { hint });
  }
  if (record?.version === RECORD_VERSION) return record as BuildRecord;
  throw new UsageError(`${file}: not a toolchain record of version ${RECORD_VERSION}`, { hint });
}

/** Writes nothing if nothing changed, so that a finished XTC_HOME may be read-only. */
function replaceRecord(file: string, earlier: BuildRecord | undefined, record: BuildRecord): void {
  if (JSON.stringify(earlier) === JSON.stringify(record)) return;
  mkdirSync(areaPath("toolchains"), { recursive: true });
  writeFileSync(`${file}.${process.pid}`, `${JSON.stringify(record, null, 2)}\n`);
  renameSync(`${file}.${process.pid}`, file);
}

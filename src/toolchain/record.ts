import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { UsageError } from "../errors/errors.js";
import { areaPath } from "../store/layout.js";
import { PORTS_FILE, type Toolchain } from "./toolchain.js";

export const RECORD_VERSION = 2;

/** The latest build of one selection. No path in it is absolute, so XTC_HOME can move. */
export interface BuildRecord {
  version: typeof RECORD_VERSION;
  builtAt: string;
  toolchain: Omit<Toolchain, "prefix" | "entry">;
  /** The toolchain's folder, within XTC_HOME. */
  folder: string;
  /** The entry of the store that the folder is laid out from. */
  entry: string;
  /** The entries that it was made from, and those of its simulator. */
  steps: string[];
  simulator: string[];
  ports: PortRecord[];
}

/** A port that the user has installed. */
export interface PortRecord {
  name: string;
  /** Its tree in the store. */
  entry: string;
  needs: string[];
  /** The entry of the toolchain that built it. */
  builtWith: string;
  /** A shipped port's name, or an absolute path. Version 1 did not record it. */
  reference?: string;
  /** It is out of the toolchain's folder until it has been built again. */
  pending?: true;
  /** It belongs to the toolchain that this one is a variant of. */
  borrowed?: true;
}

/** In version 1 the toolchain's folder was its entry in the store, and listed the ports itself. */
type FirstRecord = Pick<BuildRecord, "builtAt" | "toolchain" | "steps" | "simulator"> & {
  prefix: string;
};

export function readRecord(file: string): BuildRecord | undefined {
  if (!existsSync(file)) return undefined;
  const record = readVersioned(file, "record of a toolchain", [1, RECORD_VERSION]);
  return record.version === 1 ? fromFirstVersion(record as FirstRecord) : (record as BuildRecord);
}

function fromFirstVersion({ prefix: entry, ...rest }: FirstRecord): BuildRecord {
  const file = path.join(areaPath("store", entry), PORTS_FILE);
  const listed = existsSync(file) ? readVersioned(file, "list of ports", [1]) : { ports: [] };
  const ports = (listed as Pick<BuildRecord, "ports">).ports.map((port) => ({
    ...port,
    builtWith: entry,
  }));
  return { ...rest, version: RECORD_VERSION, folder: `store/${entry}`, entry, ports };
}

function readVersioned(
  file: string,
  what: string,
  versions: number[],
): object & { version?: number } {
  const hint = "Delete it, and then run `xtc build` and `xtc port` again.";
  let value: { version?: number } | null;
  try {
    value = JSON.parse(readFileSync(file, "utf8")) as typeof value;
  } catch (cause) {
    if (!(cause instanceof SyntaxError)) throw cause;
    throw new UsageError(`${file}: not valid JSON`, { hint, cause });
  }
  if (value && versions.includes(value.version ?? 0)) return value;
  throw new UsageError(`${file}: not a ${what} of version ${versions.join(" or ")}`, {
    hint: `If a newer xtc wrote it, update this one. ${hint.replace("Delete", "Otherwise delete")}`,
  });
}

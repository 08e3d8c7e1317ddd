import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { dataPath } from "../data/folder.js";
import { UsageError } from "../errors/errors.js";
import { suggest } from "../errors/suggest.js";

/** The name of the built-in sysroot, which is made by a recipe and is not kept here. */
export const OPEN_SYSROOT = "open";
export const RECORD_FILE = "sysroot.json";
export const RECORD_VERSION = 1;

/** A sysroot that was pulled or imported. Its files never change. */
export interface Sysroot {
  name: string;
  folder: string;
  /** SHA-256 over every path, file content and link target. */
  digest: string;
  /** What `--host` was, if it was pulled. */
  host?: string | undefined;
  /** The ABIs for which it has libc, libm and start files. */
  abis: string[];
}

export type SysrootRecord = Omit<Sysroot, "name" | "folder"> & { version: number };

export function findSysroot(name: string): Sysroot {
  requireSysroot(name);
  return readSysroot(name);
}

export function requireSysroot(name: string): void {
  const names = sysrootNames();
  if (names.includes(name)) return;
  if (name === OPEN_SYSROOT) {
    throw new UsageError("the open sysroot is built with each toolchain, and not kept apart", {
      hint: "It is the folder sysroot/ under `xtc path RECIPE`.",
    });
  }
  throw new UsageError(`no sysroot "${name}"`, {
    hint:
      `${suggest(name, [OPEN_SYSROOT, ...names])}\n` +
      "`xtc sysroot pull --host H` or `xtc sysroot import` makes one.",
  });
}

export function listSysroots(): Sysroot[] {
  return sysrootNames().map(readSysroot);
}

export function sysrootNames(): string[] {
  const folder = dataPath("sysroots");
  if (!existsSync(folder)) return [];
  return readdirSync(folder)
    .filter((name) => existsSync(path.join(folder, name, RECORD_FILE)))
    .sort();
}

/** The folder that holds a sysroot's record, and its files under their digest. */
export function sysrootHome(name: string): string {
  return dataPath("sysroots", name);
}

export function contentFolder(name: string, digest: string): string {
  return path.join(sysrootHome(name), digest.slice(0, 16));
}

/** Undefined if it is damaged. */
export function readRecord(name: string): SysrootRecord | undefined {
  const file = path.join(sysrootHome(name), RECORD_FILE);
  const record = parseRecord(readFileSync(file, "utf8"));
  if (typeof record.version === "number" && record.version > RECORD_VERSION) {
    throw new UsageError(`${file}: a newer xtc wrote this, in format version ${record.version}`, {
      hint: "Update xtc.",
    });
  }
  return isRecord(record) ? record : undefined;
}

function readSysroot(name: string): Sysroot {
  const record = readRecord(name);
  const hint = `Pull or import it again with --replace, or run \`xtc sysroot remove ${name}\`.`;
  if (!record) {
    const file = path.join(sysrootHome(name), RECORD_FILE);
    throw new UsageError(`${file}: this record is damaged`, { hint });
  }
  const { digest, host, abis } = record;
  const folder = contentFolder(name, digest);
  if (!existsSync(folder)) {
    throw new UsageError(`${folder}: the files of sysroot "${name}" are gone`, { hint });
  }
  return { name, folder, digest, host, abis };
}

type Unchecked = { [Key in keyof SysrootRecord]?: unknown };

function parseRecord(text: string): Unchecked {
  try {
    return Object(JSON.parse(text)) as Unchecked;
  } catch {
    return {};
  }
}

// Checked without zod, which takes longer to load than an up-to-date build takes to run.
function isRecord(record: Unchecked): record is SysrootRecord {
  const { version, digest, host, abis } = record;
  return (
    version === RECORD_VERSION &&
    typeof digest === "string" &&
    /^[0-9a-f]{64}$/.test(digest) &&
    (host === undefined || typeof host === "string") &&
    Array.isArray(abis) &&
    abis.every((abi) => typeof abi === "string")
  );
}

import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import { UsageError } from "../base/errors.js";
import { dataPath, SYSROOT_RECORD_FILE } from "../base/files/data-folder.js";
import { suggest } from "../base/suggest.js";
import { parseJson } from "../formats/json.js";

/** The name of the built-in sysroot, which is made by a recipe and is not kept here. */
export const OPEN_SYSROOT = "open";
export const SYSROOT_RECORD_VERSION = 1;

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

const recordSchema = z.object({
  version: z.literal(SYSROOT_RECORD_VERSION),
  digest: z.string().regex(/^[0-9a-f]{64}$/),
  host: z.string().optional(),
  abis: z.array(z.string()),
});
export type SysrootRecord = z.infer<typeof recordSchema>;

export function findSysroot(name: string): Sysroot {
  requireSysroot(name);
  return readSysroot(name);
}

export function requireSysroot(name: string): void {
  const names = sysrootNames();
  if (names.includes(name)) return;
  if (name === OPEN_SYSROOT) {
    throw new UsageError(
      "unknown-name",
      "the open sysroot is built with each toolchain, and not kept apart",
      {
        hint: "It is the folder sysroot/ under `xtc path RECIPE`.",
      },
    );
  }
  throw new UsageError("unknown-name", `no sysroot "${name}"`, {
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
    .filter((name) => existsSync(path.join(folder, name, SYSROOT_RECORD_FILE)))
    .sort();
}

/** The folder that holds a sysroot's record, and its files under their digest. */
export function sysrootHome(name: string): string {
  return dataPath("sysroots", name);
}

export function contentFolder(name: string, digest: string): string {
  return path.join(sysrootHome(name), digest.slice(0, 16));
}

/** Returns undefined if the record is damaged. */
export function readSysrootRecord(name: string): SysrootRecord | undefined {
  const file = path.join(sysrootHome(name), SYSROOT_RECORD_FILE);
  const text = readFileSync(file, "utf8");
  const version = parseJson(text, z.object({ version: z.number() }))?.version ?? 0;
  if (version > SYSROOT_RECORD_VERSION) {
    throw new UsageError(
      "bad-record",
      `${file}: a newer xtc wrote this, in format version ${version}`,
      {
        hint: "Update xtc.",
      },
    );
  }
  return parseJson(text, recordSchema);
}

function readSysroot(name: string): Sysroot {
  const record = readSysrootRecord(name);
  const hint = `Pull or import it again with --replace, or run \`xtc sysroot remove ${name}\`.`;
  if (!record) {
    const file = path.join(sysrootHome(name), SYSROOT_RECORD_FILE);
    throw new UsageError("bad-record", `${file}: this record is damaged`, { hint });
  }
  const { digest, host, abis } = record;
  const folder = contentFolder(name, digest);
  if (!existsSync(folder)) {
    throw new UsageError("bad-record", `${folder}: the files of sysroot "${name}" are gone`, {
      hint,
    });
  }
  return { name, folder, digest, host, abis };
}

import { existsSync, readdirSync } from "node:fs";
import { mkdir, rename, rmdir } from "node:fs/promises";
import path from "node:path";
import { UsageError } from "../../base/errors.js";
import { SYSROOT_RECORD_FILE } from "../../base/files/data-folder.js";
import { digestPath } from "../../base/files/digest.js";
import { replaceFile } from "../../base/files/durable.js";
import { onDisk } from "../../base/files/names.js";
import { isLink } from "../../base/files/paths.js";
import { remove } from "../../base/files/tree.js";
import { withMutex } from "../../engine/store/mutex.js";
import { requireHeaders, surveyAbis } from "../../irix/sysroot.js";
import {
  contentFolder,
  OPEN_SYSROOT,
  readSysrootRecord,
  requireSysroot,
  SYSROOT_RECORD_VERSION,
  sysrootHome,
  type Sysroot,
  type SysrootRecord,
} from "../../recipe/sysroots.js";
import { existsIn } from "./links.js";
import { settleLinks, type Settled } from "./settle.js";
import { Staging } from "./staging.js";

/**
 * The names that xtc makes in a sysroot's folder. Any other is the user's, and is never removed.
 */
const OWN_NAME = /^(incoming|sysroot\.json(\.new|\.[0-9a-f-]{36})?|[0-9a-f]{16})$/;

/** A sysroot that has just been stored, and what was found on the way. */
export interface Arrival extends Sysroot, Pick<Settled, "rewritten" | "restored" | "dangling"> {
  outcome: "added" | "replaced" | "unchanged";
  files: number;
  bytes: number;
  skipped: Staging["skipped"];
  /** This lists, for each ABI that it cannot link, the files that are missing. */
  lacking: Record<string, string[]>;
}

export interface SysrootOrigin {
  /** The archive, folder or host, for messages. */
  origin: string;
  host?: string;
  fill(staging: Staging): Promise<void>;
}

export interface InstallOptions {
  /** Allows it to take the place of a different sysroot of that name. */
  replace?: boolean | undefined;
  signal: AbortSignal;
}

export function checkName(name: string): void {
  if (/^\w[\w.+-]{0,63}$/.test(name) && name !== OPEN_SYSROOT) return;
  throw new UsageError("bad-usage", `a sysroot cannot be called "${name}"`, {
    hint: `Use at most 64 letters, digits and . _ + -, and not "${OPEN_SYSROOT}".`,
  });
}

/**
 * Stores a sysroot. An earlier one of that name stays whole until one rename replaces its record.
 */
export function installSysroot(
  name: string,
  source: SysrootOrigin,
  { replace = false, signal }: InstallOptions,
): Promise<Arrival> {
  checkName(name);
  return exclusively(name, signal, async () => {
    const earlier = hasRecord(name) ? readSysrootRecord(name) : undefined;
    const incoming = path.join(sysrootHome(name), "incoming");
    await remove(incoming);
    await mkdir(incoming, { recursive: true });
    try {
      const staging = new Staging(incoming, source.origin);
      await source.fill(staging);
      signal.throwIfAborted();
      return await publish(name, staging, source, { earlier, replace });
    } finally {
      await remove(incoming);
      await removeIfEmpty(sysrootHome(name));
    }
  });
}

export function removeSysroot(name: string, signal: AbortSignal): Promise<void> {
  requireSysroot(name);
  return exclusively(name, signal, async () => {
    requireSysroot(name);
    await remove(path.join(sysrootHome(name), SYSROOT_RECORD_FILE));
    await removeOwn(name, []);
    await removeIfEmpty(sysrootHome(name));
  });
}

async function publish(
  name: string,
  staging: Staging,
  { origin, host }: SysrootOrigin,
  { earlier, replace }: { earlier: SysrootRecord | undefined; replace: boolean },
): Promise<Arrival> {
  const { root, tree, ...links } = settleLinks(staging);
  const has = (file: string): boolean => existsIn(tree, file);
  requireHeaders(has, origin);
  const { abis, lacking } = surveyAbis(has, origin);
  const digest = digestPath(root);
  const folder = contentFolder(name, digest);
  // Files that someone has edited no longer fit the folder's name.
  const isEdited = existsSync(folder) && digestPath(folder) !== digest;
  const differs = isEdited || (hasRecord(name) && earlier?.digest !== digest);
  if (differs && !replace) {
    throw new UsageError(
      "sysroot-exists",
      `there is a sysroot "${name}" already, and ${origin} differs from it`,
      {
        hint: "Choose another name, or add --replace to lose the stored one.",
      },
    );
  }
  if (isEdited) await remove(folder);
  if (!existsSync(folder)) await rename(onDisk(root), folder);
  const outcome = differs ? "replaced" : earlier ? "unchanged" : "added";
  // The same files from another place are no change, but a pull does tie them to its host.
  const from = differs ? host : (earlier?.host ?? host);
  if (outcome !== "unchanged" || from !== earlier?.host) {
    await switchTo(name, { version: SYSROOT_RECORD_VERSION, digest, host: from, abis });
  }
  const files = [...tree.values()].filter(({ kind }) => kind === "file").length;
  const { bytes, skipped } = staging;
  const stored = { name, folder, digest, host: from, abis };
  return { ...stored, outcome, lacking, files, bytes, ...links, skipped };
}

async function switchTo(name: string, record: SysrootRecord): Promise<void> {
  const file = path.join(sysrootHome(name), SYSROOT_RECORD_FILE);
  replaceFile(file, `${JSON.stringify(record, null, 2)}\n`);
  await removeOwn(name, [file, contentFolder(name, record.digest)]);
}

function hasRecord(name: string): boolean {
  return existsSync(path.join(sysrootHome(name), SYSROOT_RECORD_FILE));
}

async function removeOwn(name: string, kept: readonly string[]): Promise<void> {
  const home = sysrootHome(name);
  const own = readdirSync(home).filter((entry) => OWN_NAME.test(entry));
  for (const place of own.map((entry) => path.join(home, entry))) {
    if (!kept.includes(place)) await remove(place);
  }
}

async function removeIfEmpty(folder: string): Promise<void> {
  if (!isLink(folder) && readdirSync(folder).length === 0) await rmdir(folder);
}

function exclusively<T>(name: string, signal: AbortSignal, work: () => Promise<T>): Promise<T> {
  return withMutex(`sysroot.${name}`, { signal }, work);
}

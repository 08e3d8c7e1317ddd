import { existsSync } from "node:fs";
import { mkdir, readdir, rename, writeFile } from "node:fs/promises";
import path from "node:path";
import { UsageError } from "../errors/errors.js";
import { digestPath } from "../store/digest.js";
import { withLock } from "../store/lock.js";
import { remove } from "../store/workspace.js";
import { requireHeaders, surveyAbis } from "./irix.js";
import { existsIn } from "./links.js";
import { settle, type Settled } from "./settle.js";
import { Staging } from "./staging.js";
import { contentFolder, OPEN_SYSROOT, RECORD_FILE, RECORD_VERSION } from "./store.js";
import { requireSysroot, sysrootHome, type Sysroot, type SysrootRecord } from "./store.js";

/** A sysroot that has just been stored, and what was found on the way. */
export interface Arrival extends Sysroot, Pick<Settled, "rewritten" | "restored" | "dangling"> {
  files: number;
  bytes: number;
  skipped: Staging["skipped"];
  /** For each ABI that it cannot link, the files that are missing. */
  lacking: Record<string, string[]>;
}

export interface Source {
  /** The archive, folder or host, for messages. */
  origin: string;
  host?: string;
  fill(staging: Staging): Promise<void>;
}

/** Stores a sysroot. An earlier one of that name stays whole until one rename replaces its record. */
export function installSysroot(
  name: string,
  source: Source,
  signal: AbortSignal,
): Promise<Arrival> {
  if (!/^\w[\w.+-]{0,63}$/.test(name) || name === OPEN_SYSROOT) {
    throw new UsageError(`a sysroot cannot be called "${name}"`, {
      hint: `Use at most 64 letters, digits and . _ + -, and not "${OPEN_SYSROOT}".`,
    });
  }
  return exclusively(name, signal, async () => {
    const home = sysrootHome(name);
    const incoming = path.join(home, "incoming");
    await remove(incoming);
    await mkdir(incoming, { recursive: true });
    try {
      const staging = new Staging(incoming, source.origin);
      await source.fill(staging);
      signal.throwIfAborted();
      return await publish(name, staging, source);
    } finally {
      await remove(existsSync(path.join(home, RECORD_FILE)) ? incoming : home);
    }
  });
}

export function removeSysroot(name: string, signal: AbortSignal): Promise<void> {
  requireSysroot(name);
  return exclusively(name, signal, async () => {
    await remove(path.join(sysrootHome(name), RECORD_FILE));
    await remove(sysrootHome(name));
  });
}

async function publish(name: string, staging: Staging, { origin, host }: Source): Promise<Arrival> {
  const { root, tree, ...links } = settle(staging);
  const has = (file: string): boolean => existsIn(tree, file);
  requireHeaders(has, origin);
  const { abis, lacking } = surveyAbis(has, origin);
  const digest = digestPath(root);
  const folder = contentFolder(name, digest);
  // Files that someone has edited no longer fit the folder's name.
  if (existsSync(folder) && digestPath(folder) !== digest) await remove(folder);
  if (!existsSync(folder)) await rename(root, folder);
  await switchTo(name, { version: RECORD_VERSION, digest, host, abis });
  const files = [...tree.values()].filter(({ kind }) => kind === "file").length;
  const { bytes, skipped } = staging;
  return { name, folder, digest, host, abis, lacking, files, bytes, ...links, skipped };
}

async function switchTo(name: string, record: SysrootRecord): Promise<void> {
  const home = sysrootHome(name);
  const file = path.join(home, RECORD_FILE);
  await writeFile(`${file}.new`, `${JSON.stringify(record, null, 2)}\n`);
  await rename(`${file}.new`, file);
  const current = [file, contentFolder(name, record.digest)];
  const present = (await readdir(home)).map((entry) => path.join(home, entry));
  for (const entry of present) if (!current.includes(entry)) await remove(entry);
}

function exclusively<T>(name: string, signal: AbortSignal, work: () => Promise<T>): Promise<T> {
  return withLock(`sysroot.${name}`, { signal }, work);
}

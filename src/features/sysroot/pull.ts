import path from "node:path";
import { UsageError } from "../../base/errors.js";
import { startStatusLine } from "../../base/events.js";
import { bytesOf } from "../../base/files/names.js";
import { withShell } from "../../catalog/ssh.js";
import { PULLED_FOLDERS, requireHeaders } from "../../irix/sysroot.js";
import { installSysroot, type Arrival } from "./install.js";
import { MAX_TAR_NAME_BYTES, RemoteTree } from "./remote-tree.js";
import type { Staging } from "./staging.js";

// IRIX allows 20,480 bytes for the arguments and the environment together.
const BATCH_BYTES = 6000;

export interface PullOptions {
  host: string;
  name?: string;
  root: string;
  replace?: boolean;
}

interface Batch {
  folder: string;
  names: string[];
}

/** Stores a machine's headers and libraries as a sysroot. */
export function pullSysroot(
  { host, name = host.replace(/[^\w.+-]+/g, "-"), root, replace }: PullOptions,
  signal: AbortSignal,
): Promise<Arrival> {
  if (!root.startsWith("/"))
    throw new UsageError("bad-usage", `--root ${root}: give an absolute path`);
  const origin = root === "/" ? host : `${root} on ${host}`;
  const fill = (staging: Staging): Promise<void> =>
    withShell(host, signal, (shell) => copyTree(new RemoteTree(shell, root), staging));
  return installSysroot(name, { origin, host, fill }, { replace, signal });
}

async function copyTree(remote: RemoteTree, staging: Staging): Promise<void> {
  const batches: Batch[] = [];
  for (const { folder, deep } of PULLED_FOLDERS) {
    batches.push(...inBatches(folder, await remote.list(folder, deep, staging)));
  }
  const listed = new Set(
    batches.flatMap(({ folder, names }) => names.map((name) => path.posix.join(folder, name))),
  );
  requireHeaders((file) => listed.has(file), staging.origin);
  const line = startStatusLine(`${staging.origin}: copying ${listed.size} files`);
  try {
    let done = 0;
    for (const batch of batches) {
      await copyBatch(remote, batch, staging);
      done += batch.names.length;
      line.log(`${staging.origin}: ${done}/${listed.size} files, in /${batch.folder}`);
    }
  } finally {
    line.clear();
  }
}

async function copyBatch(remote: RemoteTree, batch: Batch, staging: Staging): Promise<void> {
  const { folder, names } = batch;
  const short = names.filter((name) => bytesOf(name).length <= MAX_TAR_NAME_BYTES);
  if (short.length > 0) await remote.fetchMany(folder, short, staging);
  for (const name of names) {
    const place = path.posix.join(folder, name);
    if (staging.skipped.some((skipped) => skipped.path === place)) continue;
    const entry = staging.tree.get(place);
    const mayBeCut = entry?.kind === "link" && bytesOf(entry.target).length >= MAX_TAR_NAME_BYTES;
    if (!entry || mayBeCut) await remote.fetchOne(folder, name, staging);
  }
}

function inBatches(folder: string, names: readonly string[]): Batch[] {
  const batches: Batch[] = [];
  let room = 0;
  for (const name of names) {
    if (room <= 0) {
      batches.push({ folder, names: [] });
      room = BATCH_BYTES;
    }
    batches.at(-1)?.names.push(name);
    room -= bytesOf(name).length + 1;
  }
  return batches;
}

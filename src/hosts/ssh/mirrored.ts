import { readFile } from "node:fs/promises";
import path from "node:path";
import { nameOf } from "../../base/files/names.js";
import { isWithin } from "../../base/files/paths.js";
import { withTemporaryFolder } from "../../base/files/temporary.js";
import type { Entry } from "../files/entries.js";
import type { Mirror } from "../files/mirror.js";
import { applyResults, type Result } from "../files/results.js";
import { download } from "./download.js";
import { listTree, type Listed } from "./listing.js";
import type { RemoteShell } from "./shell.js";
import type { Sums } from "./upload.js";

/** The folder, within a run's, that stands for this machine's root. */
export const ROOT = "root";
const STAMP = "stamp";

/**
 * What to send for a mirror. The stamp is as new as the newest file, so what is newer was written.
 */
export function mirroredEntries(mirror: Mirror): Entry[] {
  // The far side has whole seconds, and the program may write within this one.
  const latest = Math.floor(Date.now() / 1000) - 2;
  let time = 0;
  const entries = [...mirror.entries.values()].map((entry): Entry => {
    const name = ROOT + entry.name;
    if (entry.kind !== "file") return { ...entry, name };
    const own = Math.min(entry.time ?? latest, latest);
    time = Math.max(time, own);
    return { ...entry, name, time: own };
  });
  const stamp: Entry = { kind: "file", name: STAMP, mode: 0o600, source: Buffer.of(), time };
  return [{ kind: "folder", name: ROOT, mode: 0o700 }, ...entries, stamp];
}

/** Brings back what a program has written in its mirror. `sent` has the checksums from before. */
export async function bringBack(
  shell: RemoteShell,
  folder: string,
  mirror: Mirror,
  sent: Sums,
): Promise<void> {
  const summed = [...sent.keys()].filter((name) => isWithin(name, ROOT));
  const listing = await listTree(shell, { folder, top: ROOT, stamp: STAMP, summed });
  listing.delete(ROOT);
  const results: Result[] = [];
  const changed: (Listed & { name: string })[] = [];
  for (const [there, listed] of listing) {
    const name = there.slice(ROOT.length);
    const { kind, mode, isNewer: isWritten, sum } = listed;
    const before = mirror.entries.get(name);
    if (before?.kind !== kind || (kind === "file" && sum !== sent.get(there))) {
      if (kind === "folder") results.push({ kind, name, mode });
      else changed.push({ ...listed, name: there });
    } else if (before.kind !== "link") {
      // The listing has opened every folder to its owner.
      const isSame = mode === ((before.mode & 0o777) | (kind === "folder" ? 0o500 : 0));
      if (isSame && !isWritten) continue;
      results.push({ kind: "touch", name, mode: isSame ? undefined : mode, isWritten });
    }
  }
  if (results.length + changed.length === 0) return;
  await withTemporaryFolder(async (temporary) => {
    const wanted = changed.map(({ name, kind, mode }) => ({
      name,
      isLink: kind === "link",
      isReadable: (mode & 0o400) !== 0,
    }));
    const copies = await download(shell, folder, wanted, temporary);
    for (const [index, { name: there, kind, mode }] of changed.entries()) {
      const [name, source = ""] = [there.slice(ROOT.length), copies[index]];
      if (kind === "file") results.push({ kind, name, mode, source });
      else results.push({ kind: "link", name, target: await targetIn(source, there, folder) });
    }
    await applyResults(mirror, results, shell.interruption);
  });
}

/**
 * Reads a line of `ls -l`. An absolute target within the mirror becomes the path that it stands
 * for.
 */
async function targetIn(file: string, name: string, folder: string): Promise<string> {
  const line = nameOf(await readFile(file));
  const arrows = name.split(" -> ").length;
  const target = line.slice(0, -1).split(" -> ").slice(arrows).join(" -> ");
  const root = path.posix.join(folder, ROOT);
  return isWithin(target, root) ? target.slice(root.length) || "/" : target;
}

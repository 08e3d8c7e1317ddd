import { createReadStream, realpathSync, statSync } from "node:fs";
import { chmod, copyFile, readdir, readlink, stat } from "node:fs/promises";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import { systemErrorCode, UsageError } from "../errors/errors.js";
import { installSysroot, type Arrival } from "./install.js";
import type { Staging } from "./staging.js";
import { untar } from "./untar.js";

/** Stores the whole of a folder or a tar file as a sysroot. */
export function importSysroot(name: string, origin: string, signal: AbortSignal): Promise<Arrival> {
  const stats = statSync(origin, { throwIfNoEntry: false });
  if (!stats) {
    throw new UsageError(`${origin}: no such file or folder`, {
      hint: "Give the folder that holds usr/include, or a tar file of it.",
    });
  }
  const fill = (staging: Staging): Promise<void> =>
    stats.isDirectory()
      ? copyFolder(staging, realpathSync(origin), "", signal)
      : pipeline(
          createReadStream(origin),
          untar(staging, (entry) => entry),
          { signal },
        );
  return installSysroot(name, { origin, fill }, signal);
}

async function copyFolder(
  staging: Staging,
  root: string,
  folder: string,
  signal: AbortSignal,
): Promise<void> {
  if (path.join(root, folder) === realpathSync(staging.folder)) {
    throw new UsageError(`${staging.origin} holds XTC_HOME, into which it would be copied`, {
      hint: "Give the folder that holds usr/include.",
    });
  }
  const entries = await readdir(path.join(root, folder), { withFileTypes: true });
  staging.addFolder(folder);
  for (const entry of entries.filter(({ name }) => name !== ".git")) {
    signal.throwIfAborted();
    const place = path.posix.join(folder, entry.name);
    const from = path.join(root, place);
    if (entry.isDirectory()) await copyFolder(staging, root, place, signal);
    else if (entry.isSymbolicLink()) staging.addLink(place, await readlink(from));
    else if (entry.isFile()) await copyOne(staging, from, place);
    else staging.skipSpecial(place);
  }
}

async function copyOne(staging: Staging, from: string, place: string): Promise<void> {
  const { size, mode } = await stat(from);
  const to = staging.addFile(place, size);
  await copyFile(from, to).catch((error: unknown) => {
    if (systemErrorCode(error) !== "EACCES") throw error;
    throw new UsageError(`${from}: this account may not read it`, {
      hint: "Change its permissions, or take it out of the folder.",
    });
  });
  await chmod(to, mode & 0o100 ? 0o755 : 0o644);
}

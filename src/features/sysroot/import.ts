import { createReadStream, statSync } from "node:fs";
import { chmod, copyFile, stat } from "node:fs/promises";
import path from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";
import { systemErrorCode, UsageError } from "../../base/errors.js";
import { linkTarget, listFolder, onDisk, withBytesShown } from "../../base/files/names.js";
import { liesIn } from "../../base/files/overlap.js";
import { realPath } from "../../base/files/paths.js";
import { sysrootHome } from "../../recipe/sysroots.js";
import { checkName, installSysroot, type Arrival, type InstallOptions } from "./install.js";
import type { Staging } from "./staging.js";
import { TarError, untar } from "./untar.js";

const GZIP_MARK = Buffer.of(0x1f, 0x8b);

/** Stores the whole of a folder or a tar file as a sysroot. */
export function importSysroot(
  name: string,
  origin: string,
  options: InstallOptions,
): Promise<Arrival> {
  checkName(name);
  const stats = statSync(origin, { throwIfNoEntry: false });
  if (!stats) {
    throw new UsageError("no-such-file", `${origin}: no such file or folder`, {
      hint: "Give the folder that holds usr/include, or a tar file of it.",
    });
  }
  refuseOverlap(origin, name);
  const fill = (staging: Staging): Promise<void> =>
    stats.isDirectory()
      ? copyFolder(staging, realPath(origin), "", options.signal)
      : unpack(staging, origin, options.signal);
  return installSysroot(name, { origin, fill }, options);
}

function refuseOverlap(origin: string, name: string): void {
  const home = sysrootHome(name);
  if (liesIn(origin, home)) {
    throw new UsageError(
      "output-on-input",
      `${origin} is in ${home}, where the sysroot "${name}" would be stored`,
      {
        hint: "Import it under another name, or move it out of there.",
      },
    );
  }
  if (liesIn(home, origin)) {
    throw new UsageError(
      "output-on-input",
      `${origin} holds ${home}, into which it would be copied`,
      {
        hint: "Give the folder that holds usr/include, or a tar file of it.",
      },
    );
  }
}

async function unpack(staging: Staging, file: string, signal: AbortSignal): Promise<void> {
  // The file may be a pipe, so its start is read once, and put back.
  const chunks = createReadStream(file, { signal }).iterator() as AsyncIterableIterator<Buffer>;
  const first = await chunks.next();
  const start = first.done ? Buffer.of() : first.value;
  const whole = async function* (): AsyncGenerator<Buffer> {
    yield start;
    yield* chunks;
  };
  const filters = start.subarray(0, 2).equals(GZIP_MARK) ? [createGunzip()] : [];
  try {
    await pipeline([Readable.from(whole()), ...filters, untar(staging, (entry) => entry)]);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw code?.startsWith("Z_") ? new TarError(file, `gzip: ${message}`, error) : error;
  }
}

async function copyFolder(
  staging: Staging,
  root: string,
  folder: string,
  signal: AbortSignal,
): Promise<void> {
  staging.addFolder(folder);
  for (const { name, kind } of listFolder(path.join(root, folder))) {
    signal.throwIfAborted();
    if (name === ".git") continue;
    const place = path.posix.join(folder, name);
    const from = path.join(root, place);
    if (kind.isDirectory()) await copyFolder(staging, root, place, signal);
    else if (kind.isSymbolicLink()) staging.addLink(place, linkTarget(from));
    else if (kind.isFile()) await copyOne(staging, from, place);
    else staging.skipSpecial(place);
  }
}

async function copyOne(staging: Staging, from: string, place: string): Promise<void> {
  const { size, mode } = await stat(onDisk(from));
  const to = staging.addFile(place, size);
  await copyFile(onDisk(from), to).catch((error: unknown) => {
    if (systemErrorCode(error) !== "EACCES") throw error;
    throw new UsageError("no-permission", `${withBytesShown(from)}: this account may not read it`, {
      hint: "Change its permissions, or take it out of the folder.",
      cause: error,
    });
  });
  await chmod(to, mode & 0o100 ? 0o755 : 0o644);
}

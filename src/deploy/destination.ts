import { chmod, copyFile, mkdir, rename, rm, symlink } from "node:fs/promises";
import path from "node:path";
import type { Destination } from "../hosts/host.js";

/** A folder on this machine. */
export async function localDestination(to: string): Promise<Destination> {
  const folder = path.resolve(to);
  await mkdir(folder, { recursive: true });
  // By rename, so that a running program keeps its old file and a link is not written through.
  const replace = async (name: string, make: (partial: string) => Promise<void>): Promise<void> => {
    const place = path.join(folder, name);
    const partial = path.join(path.dirname(place), `.xtc-${process.pid}`);
    await mkdir(path.dirname(place), { recursive: true });
    try {
      await make(partial);
      await rename(partial, place);
    } finally {
      await rm(partial, { force: true });
    }
  };
  return {
    folder,
    launcher: [],
    put: (source, name, executable) =>
      replace(name, async (partial) => {
        await copyFile(source, partial);
        await chmod(partial, executable ? 0o755 : 0o644);
      }),
    link: (target, name) => replace(name, (partial) => symlink(target, partial)),
  };
}

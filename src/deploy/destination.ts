import { chmod, copyFile, mkdir, rename, rm } from "node:fs/promises";
import path from "node:path";
import type { Destination } from "../hosts/host.js";

/** A folder on this machine. */
export async function localDestination(to: string): Promise<Destination> {
  const folder = path.resolve(to);
  await mkdir(folder, { recursive: true });
  return {
    folder,
    launcher: [],
    // By rename, so that a running program keeps its old file and a link is not written through.
    async put(source, name, executable) {
      const partial = path.join(folder, `.xtc-${process.pid}`);
      try {
        await copyFile(source, partial);
        await chmod(partial, executable ? 0o755 : 0o644);
        await rename(partial, path.join(folder, name));
      } finally {
        await rm(partial, { force: true });
      }
    },
  };
}

import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";

/**
 * Lends a new folder. Loaders and emulators split their settings at spaces, commas and colons,
 * and have no quoting, so a TMPDIR with such characters is passed over.
 */
export async function withTemporaryFolder<T>(use: (folder: string) => Promise<T>): Promise<T> {
  const parent = /^\/[\w./+-]*$/.test(tmpdir()) ? tmpdir() : "/tmp";
  const folder = await mkdtemp(path.join(parent, "xtc-"));
  try {
    return await use(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

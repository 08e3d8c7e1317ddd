import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";

/**
 * Loaders and emulators split their settings at spaces, commas and colons, and have no quoting, so
 * a TMPDIR with such characters is passed over.
 */
export function makeTemporaryFolder(): Promise<string> {
  const parent = /^\/[\w./+-]*$/.test(tmpdir()) ? tmpdir() : "/tmp";
  return mkdtemp(path.join(parent, "xtc-"));
}

/** Lends a new folder. */
export async function withTemporaryFolder<T>(use: (folder: string) => Promise<T>): Promise<T> {
  const folder = await makeTemporaryFolder();
  try {
    return await use(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

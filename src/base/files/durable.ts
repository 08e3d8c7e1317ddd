import { randomUUID } from "node:crypto";
import { closeSync, fsyncSync, mkdirSync, openSync, renameSync, writeFileSync } from "node:fs";
import { open } from "node:fs/promises";
import path from "node:path";
import { onDisk } from "./names.js";

// The file system commits the files that wait together in one write to its journal.
const FLUSHES_AT_ONCE = 32;

/** Replaces a file, so that after a kill or a power cut it has the old text or the new. */
export function replaceFile(file: string, text: string, mode = 0o666): void {
  mkdirSync(path.dirname(file), { recursive: true });
  const partial = `${file}.${randomUUID()}`;
  writeFileSync(partial, text, { mode });
  moveIntoPlace(partial, file);
}

/** Gives a finished file its name in one step. With `flush`, it then also survives a power cut. */
export function moveIntoPlace(partial: string, file: string, { flush = true } = {}): void {
  if (flush) flushNow(partial);
  renameSync(onDisk(partial), onDisk(file));
  if (flush) flushNow(path.dirname(file));
}

/** Returns once a file's bytes, or a folder's names, are on the disk. */
export function flushNow(place: string): void {
  const descriptor = openSync(onDisk(place), "r");
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

export async function flushAll(places: readonly string[]): Promise<void> {
  const queue = places.values();
  const drain = async (): Promise<void> => {
    for (const place of queue) {
      const handle = await open(onDisk(place));
      await handle.sync().finally(() => handle.close());
    }
  };
  await Promise.all(Array.from({ length: FLUSHES_AT_ONCE }, drain));
}

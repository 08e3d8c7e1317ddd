import { createHash } from "node:crypto";
import { closeSync, openSync, readdirSync, readlinkSync, readSync, statSync } from "node:fs";
import path from "node:path";
import { UsageError } from "../errors/errors.js";

const chunk = Buffer.allocUnsafe(1024 * 1024);

export function digestValue(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex");
}

/** The SHA-256 of a file's bytes. */
export function digestFile(file: string): string {
  const hash = createHash("sha256");
  const descriptor = openSync(file, "r");
  try {
    for (let size; (size = readSync(descriptor, chunk)) > 0;) hash.update(chunk.subarray(0, size));
  } finally {
    closeSync(descriptor);
  }
  return hash.digest("hex");
}

/** Covers names, bytes, links and the right to execute; not times, owners or where it all is. */
export function digestPath(place: string): string {
  const stats = statSync(place);
  if (stats.isFile()) return `${digestFile(place)}${stats.mode & 0o100 ? "x" : ""}`;
  if (!stats.isDirectory()) {
    throw new UsageError(`${place}: neither a file nor a folder`, {
      hint: "Move it out of the folder that the recipe names.",
    });
  }
  const entries = readdirSync(place, { withFileTypes: true })
    .filter(({ name }) => name !== ".git")
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  return digestValue(
    entries.map((entry) => {
      const child = path.join(place, entry.name);
      return [entry.name, entry.isSymbolicLink() ? digestLink(child) : digestPath(child)];
    }),
  );
}

/** A link to a file may lead out of the folder, so the file counts too. */
function digestLink(link: string): string[] {
  const isFile = statSync(link, { throwIfNoEntry: false })?.isFile();
  return [readlinkSync(link), ...(isFile ? [digestFile(link)] : [])];
}

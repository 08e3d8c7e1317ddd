import { createHash } from "node:crypto";
import { closeSync, existsSync, openSync, readSync, statSync } from "node:fs";
import path from "node:path";
import { UsageError } from "../errors.js";
import { linkTarget, listFolder, onDisk, withBytesShown } from "./names.js";

const chunk = Buffer.allocUnsafe(1024 * 1024);

export function digestValue(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex");
}

/** The SHA-256 of a file's bytes. */
export function digestFile(file: string): string {
  const hash = createHash("sha256");
  const descriptor = openSync(onDisk(file), "r");
  try {
    for (let size; (size = readSync(descriptor, chunk)) > 0;) hash.update(chunk.subarray(0, size));
  } finally {
    closeSync(descriptor);
  }
  return hash.digest("hex");
}

/** Covers names, bytes, links and the right to execute; not times, owners or where it all is. */
export function digestPath(place: string): string {
  return new Digests().of(place);
}

/** Reads each file once, and remembers which it has read. */
export class Digests {
  readonly files = new Map<string, string>();
  readonly links = new Map<string, string>();
  private readonly known = new Map<string, string>();

  of(place: string): string {
    const digest = this.known.get(place) ?? digestAnew(place, this);
    this.known.set(place, digest);
    return digest;
  }

  /** A file of these places that is no longer as it was read. */
  firstChanged(places: readonly string[]): string | undefined {
    const isChanged = ([file, digest]: [string, string]): boolean =>
      places.some((place) => `${file}/`.startsWith(`${place}/`)) &&
      (!existsSync(onDisk(file)) || digestPath(file) !== digest);
    return [...this.files].find(isChanged)?.[0];
  }
}

function digestAnew(place: string, digests: Digests): string {
  const stats = statSync(onDisk(place));
  if (stats.isFile()) {
    const digest = `${digestFile(place)}${stats.mode & 0o100 ? "x" : ""}`;
    digests.files.set(place, digest);
    return digest;
  }
  if (!stats.isDirectory()) {
    throw new UsageError("no-such-file", `${withBytesShown(place)}: neither a file nor a folder`, {
      hint: "Move it out of the folder that the recipe names.",
    });
  }
  const entries = listFolder(place).filter(({ name }) => name !== ".git");
  return digestValue(
    entries.map((entry) => {
      const child = path.join(place, entry.name);
      if (!entry.kind.isSymbolicLink()) return [entry.name, digests.of(child)];
      const link = digestLink(child);
      digests.links.set(child, link.join(" "));
      return [entry.name, link];
    }),
  );
}

/** A link to a file may lead out of the folder, so the file counts too. */
function digestLink(link: string): string[] {
  const isFile = statSync(onDisk(link), { throwIfNoEntry: false })?.isFile();
  return [linkTarget(link), ...(isFile ? [digestFile(link)] : [])];
}

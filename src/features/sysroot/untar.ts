import {
  closeSync,
  copyFileSync,
  openSync,
  statSync,
  truncateSync,
  writeFileSync,
  writeSync,
  type PathLike,
} from "node:fs";
import { Writable } from "node:stream";
import { WorkError } from "../../base/errors.js";
import { TarDamage } from "../../formats/tar/header.js";
import { readTar, type TarEntry, type WriteAt } from "../../formats/tar/read.js";
import type { Staging } from "./staging.js";

/** The archive's own bytes are at fault. */
export class TarError extends WorkError {
  constructor(origin: string, reason: string, cause?: unknown) {
    super("bad-tar", `${origin}: not a whole tar file (${reason})`, {
      hint: "Give a folder, a .tar or a .tar.gz. Unpack any other kind of archive first.",
      cause,
    });
  }
}

type PlaceOf = (name: string) => string | undefined;

/**
 * A stream that unpacks a tar file into a staged tree. `placeOf` gives each entry's path there, or
 * undefined to leave it out.
 */
export function untar(staging: Staging, placeOf: PlaceOf): Writable {
  const reading = readTar((entry) => stage(staging, entry, placeOf));
  let need = reading.next();
  let chunks: Buffer[] = [];
  let held = 0;
  const take = (chunk: Buffer): void => {
    if (need.done) return;
    chunks.push(chunk);
    held += chunk.length;
    if (held < need.value) return;
    let bytes = Buffer.concat(chunks);
    while (!need.done && need.value <= bytes.length) {
      const count = need.value;
      need = reading.next(bytes.subarray(0, count));
      bytes = bytes.subarray(count);
    }
    [chunks, held] = [[bytes], bytes.length];
  };
  return new Writable({
    write(chunk: Buffer, _encoding, done) {
      try {
        take(chunk);
      } catch (error) {
        return done(
          error instanceof TarDamage
            ? new TarError(staging.origin, error.message, error)
            : (error as Error),
        );
      }
      done();
    },
    final(done) {
      done(need.done ? undefined : new TarError(staging.origin, "it is cut short"));
    },
  });
}

function stage(staging: Staging, entry: TarEntry, placeOf: PlaceOf): WriteAt | undefined {
  const { name, kind, size, mode, target } = entry;
  const place = placeOf(name);
  if (place === undefined) return undefined;
  if (kind === "file") {
    const file = staging.addFile(place, size);
    writeFileSync(file, "", { mode: mode & 0o100 ? 0o755 : 0o644 });
    truncateSync(file, size);
    return (offset, bytes) => writeAt(file, offset, bytes);
  }
  if (kind === "folder") staging.addFolder(place);
  else if (kind === "link") staging.addLink(place, target);
  else if (kind === "hard link") stageHardLink(staging, place, placeOf(target) ?? target);
  else staging.skipSpecial(place);
  return undefined;
}

function writeAt(file: PathLike, offset: number, bytes: Buffer): void {
  const descriptor = openSync(file, "r+");
  try {
    for (let done = 0; done < bytes.length;) {
      done += writeSync(descriptor, bytes, done, bytes.length - done, offset + done);
    }
  } finally {
    closeSync(descriptor);
  }
}

function stageHardLink(staging: Staging, place: string, other: string): void {
  const original = staging.entryAt(other);
  if (original?.kind === "link") {
    staging.addLink(place, original.target);
  } else if (original?.kind !== "file") {
    staging.skipped.push({ path: place, reason: `a hard link to ${other}, which is no file here` });
  } else if (original !== staging.entryAt(place)) {
    const file = staging.pathOf(other);
    copyFileSync(file, staging.addFile(place, statSync(file).size));
  }
}

import { appendFileSync, copyFileSync, statSync, writeFileSync } from "node:fs";
import { Writable } from "node:stream";
import { Parser, type ReadEntry } from "tar";
import { WorkError } from "../errors/errors.js";
import type { Staging } from "./staging.js";

/** The archive's own bytes are at fault. */
export class TarError extends WorkError {}

/**
 * A stream that unpacks a tar file, gzipped or not, into a staged tree. `placeOf` gives each
 * entry's path there, or undefined to leave it out.
 */
export function untar(staging: Staging, placeOf: (name: string) => string | undefined): Writable {
  let failure: Error | undefined;
  let complete = false;
  const attempt = (work: () => unknown): void => {
    try {
      if (!failure) work();
    } catch (error) {
      failure = error as Error;
    }
  };
  const damaged = (reason: string): TarError =>
    new TarError(`${staging.origin}: not a whole tar file (${reason})`, {
      hint: "Give a folder, a .tar or a .tar.gz. Unpack any other kind of archive first.",
    });
  // Every entry is drained as it comes, so the parser has done its work when a call returns.
  const parser = new Parser({
    strict: true,
    onReadEntry(entry) {
      attempt(() => {
        const file = stage(staging, entry, placeOf);
        if (file) entry.on("data", (chunk) => attempt(() => appendFileSync(file, chunk)));
      });
      entry.resume();
    },
  });
  parser.on("eof", () => (complete = true));
  parser.on("error", (error: Error) => (failure ??= damaged(error.message)));
  return new Writable({
    write(chunk: Buffer, _encoding, done) {
      parser.write(chunk);
      done(failure);
    },
    final(done) {
      parser.end();
      done(failure ?? (complete ? undefined : damaged("it is cut short")));
    },
  });
}

/** Returns the file that the entry's bytes go to, if it has any. */
function stage(
  staging: Staging,
  { path, type, size, mode = 0, linkpath = "" }: ReadEntry,
  placeOf: (name: string) => string | undefined,
): string | undefined {
  const place = placeOf(path);
  if (place === undefined) return undefined;
  if (["File", "OldFile", "ContiguousFile"].includes(type)) {
    const file = staging.addFile(place, size);
    writeFileSync(file, "", { mode: mode & 0o100 ? 0o755 : 0o644 });
    return file;
  }
  if (type === "Directory") staging.addFolder(place);
  else if (type === "SymbolicLink") staging.addLink(place, linkpath);
  else if (type === "Link") stageHardLink(staging, place, placeOf(linkpath) ?? linkpath);
  else staging.skipSpecial(place);
  return undefined;
}

function stageHardLink(staging: Staging, place: string, other: string): void {
  const original = staging.fileAt(other);
  if (original === undefined) {
    staging.skipped.push({ path: place, reason: `a hard link to ${other}, which is no file here` });
  } else if (original !== staging.fileAt(place)) {
    copyFileSync(original, staging.addFile(place, statSync(original).size));
  }
}

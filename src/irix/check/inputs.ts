import { readdirSync, statSync } from "node:fs";
import path from "node:path";
import { UsageError } from "../../base/errors.js";
import { startOf } from "../../base/files/start.js";
import { hasArchiveMagic, readArchive } from "../../formats/elf/archive.js";
import { ElfError, orElfError } from "../../formats/elf/bytes.js";
import { kindOfElf, parseElf, readGivenFile, type ElfFile } from "../../formats/elf/file.js";
import { hasElfMagic, notElf } from "../../formats/elf/header.js";

const MAGIC_BYTES = 8;

/** The files that the user's arguments stand for. A folder gives its binaries, at any depth. */
export function filesIn(given: readonly string[]): string[] {
  const files = given.flatMap((name) => {
    const stats = statSync(name, { throwIfNoEntry: false });
    if (stats?.isFile()) {
      if (isBinary(name)) return [name];
      throw notElf(name, startOf(name, MAGIC_BYTES));
    }
    if (!stats?.isDirectory()) {
      throw new UsageError(
        "no-such-file",
        `${name}: ${stats ? "not a file or a folder" : "no such file or folder"}`,
      );
    }
    const binaries = binariesUnder(name);
    if (binaries.length > 0) return binaries;
    throw new UsageError(
      "wrong-kind-of-file",
      `${name}: no ELF file or static library is in this folder`,
    );
  });
  return [...new Set(files)];
}

/** What a file holds: itself, or the objects of a static library. */
export function elfFilesOf(file: string): (ElfFile | ElfError)[] {
  const contents = orElfError(() => {
    const bytes = readGivenFile(file);
    if (!hasArchiveMagic(bytes)) return [parseElf(file, bytes)];
    return [...readArchive(file, bytes)]
      .filter((member) => hasElfMagic(member.bytes))
      .map((member) => orElfError(() => parseElf(`${file}(${member.name})`, member.bytes)))
      .filter((member) => member instanceof ElfError || kindOfElf(member) === "object");
  });
  return contents instanceof ElfError ? [contents] : contents;
}

// Links are left out: they lead to a file that is checked anyway, or out of the folder.
export function binariesUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const file = path.join(folder, entry.name);
      if (entry.isDirectory()) return binariesUnder(file);
      return entry.isFile() && isBinary(file) ? [file] : [];
    });
}

function isBinary(file: string): boolean {
  const start = startOf(file, MAGIC_BYTES);
  return hasElfMagic(start) || hasArchiveMagic(start);
}

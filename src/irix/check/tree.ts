import type { LibraryCache } from "../../formats/binary/needed.js";
import { ElfError } from "../../formats/elf/bytes.js";
import { checkFile, damagedFile, type FileReport, type Surroundings } from "./check.js";
import { binariesUnder, elfFilesOf } from "./inputs.js";

/** Checks the binaries in a folder, if it has any, with a toolchain that is already known. */
export function checkTree(folder: string, surroundings: Surroundings): FileReport[] {
  const cache: LibraryCache = new Map();
  return binariesUnder(folder)
    .flatMap(elfFilesOf)
    .map((elf) =>
      elf instanceof ElfError ? damagedFile(elf) : checkFile(elf, { ...surroundings, cache }),
    );
}

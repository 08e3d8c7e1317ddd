import { kindOfElf, parseElf, readGivenFile, type ElfFile, type Kind } from "../elf/file.js";
import { hasElfMagic } from "../elf/header.js";
import { hasPeMagic, parsePe, type PeFile } from "../pe/file.js";

/** A file of any format that a toolchain makes. */
export type Binary = ElfFile | PeFile;

export function readBinary(file: string): Binary {
  return parseBinary(file, readGivenFile(file));
}

export function parseBinary(file: string, bytes: Buffer): Binary {
  return hasPeMagic(bytes) ? parsePe(file, bytes) : parseElf(file, bytes);
}

export function isBinary(bytes: Buffer): boolean {
  return hasElfMagic(bytes) || hasPeMagic(bytes);
}

export function kindOf(binary: Binary): Kind {
  if (binary.format === "elf") return kindOfElf(binary);
  return binary.isDll ? "library" : "program";
}

/** The libraries that it asks the loader for. */
export function neededBy(binary: Binary): string[] {
  return binary.format === "elf" ? binary.dynamic.needed : binary.needed;
}

export function searchPathOf(binary: Binary): string[] {
  return binary.format === "elf" ? [...binary.dynamic.rpath, ...binary.dynamic.runpath] : [];
}

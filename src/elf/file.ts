import { readFileSync, statSync } from "node:fs";
import { UsageError } from "../errors/errors.js";
import { architectureOf, type Architecture } from "./architecture.js";
import { readDynamic, type Dynamic } from "./dynamic.js";
import { ET_DYN, ET_EXEC, identify, readHeader, type Header } from "./header.js";
import { PT_INTERP, readSegments, type Segment } from "./segments.js";

/** An ELF file as a loader sees it: through its program headers, never its sections. */
export interface ElfFile extends Architecture {
  file: string;
  header: Header;
  segments: Segment[];
  interpreter: string | undefined;
  dynamic: Dynamic;
}

export function readElf(file: string): ElfFile {
  return parseElf(file, readGivenFile(file));
}

/** Throws an ElfError, and nothing else, whatever the bytes are. */
export function parseElf(file: string, bytes: Buffer): ElfFile {
  const contents = identify(file, bytes);
  const header = readHeader(contents);
  const segments = readSegments(contents, header);
  return {
    file,
    header,
    ...architectureOf(header),
    segments,
    interpreter: segments.find(({ type }) => type === PT_INTERP)?.contents.text(0),
    dynamic: readDynamic(segments),
  };
}

export function kindOf({ header, interpreter }: ElfFile): "program" | "library" | "object" {
  if (header.type === ET_DYN) return interpreter === undefined ? "library" : "program";
  return header.type === ET_EXEC ? "program" : "object";
}

/** Reads a file that the user has named. */
export function readGivenFile(file: string): Buffer {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new UsageError(`${file}: ${stats ? "not a file" : "no such file"}`);
  return readFileSync(file);
}

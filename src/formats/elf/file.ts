import { readFileSync, statSync } from "node:fs";
import { UsageError } from "../../base/errors.js";
import { architectureOf, type Architecture } from "./architecture.js";
import { ElfError, type Region } from "./bytes.js";
import { readDynamic, type Dynamic } from "./dynamic.js";
import { ET_DYN, ET_EXEC, identify, readHeader, type Header } from "./header.js";
import { limits } from "./limits.js";
import { PT, readSegments, type Segment } from "./segments.js";
import { pathAt } from "./strings.js";

/** An ELF file as a loader sees it: through its program headers, never its sections. */
export interface ElfFile extends Architecture {
  format: "elf";
  file: string;
  contents: Region;
  header: Header;
  segments: Segment[];
  interpreter: string | undefined;
  dynamic: Dynamic;
}

export type Kind = "program" | "library" | "object";

export function readElf(file: string): ElfFile {
  return parseElf(file, readGivenFile(file));
}

/** Throws an ElfError, and nothing else, whatever the bytes are. */
export function parseElf(file: string, bytes: Buffer): ElfFile {
  const contents = identify(file, bytes);
  const header = readHeader(contents);
  // SGI's crt1.o has program headers that mean nothing.
  const segments = [ET_EXEC, ET_DYN].includes(header.type) ? readSegments(contents, header) : [];
  const interpreter = segments.find(({ type }) => type === PT.INTERP);
  return {
    format: "elf",
    file,
    contents,
    header,
    ...architectureOf(header),
    segments,
    interpreter: interpreter && pathAt(interpreter.contents, 0),
    dynamic: readDynamic(contents, segments),
  };
}

export function kindOfElf({ header, interpreter, dynamic }: ElfFile): Kind {
  if (header.type !== ET_DYN) return header.type === ET_EXEC ? "program" : "object";
  return interpreter !== undefined && dynamic.soname === undefined ? "program" : "library";
}

/** Reads a file that the user has named. */
export function readGivenFile(file: string): Buffer {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile())
    throw new UsageError("no-such-file", `${file}: ${stats ? "not a file" : "no such file"}`);
  if (stats.size > limits.fileBytes) {
    const reason = `it has ${stats.size} bytes, and xtc reads at most ${limits.fileBytes}`;
    throw new ElfError(file, reason, "Strip its debugging information.");
  }
  return readFileSync(file);
}

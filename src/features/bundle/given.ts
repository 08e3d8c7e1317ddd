import { realpathSync } from "node:fs";
import path from "node:path";
import { UsageError } from "../../base/errors.js";
import { statsAt } from "../../base/files/paths.js";
import { suggest } from "../../base/suggest.js";
import { kindOfElf, parseElf, type ElfFile } from "../../formats/elf/file.js";
import { hasElfMagic } from "../../formats/elf/header.js";
import { runnable } from "../../hosts/files/entries.js";
import { portShelf, YAML_FILE } from "../../recipe/locate.js";
import type { BundlePart, Piece, PieceReader } from "./part.js";

/** A port is a shipped name or a YAML file. `./NAME` is the file of a shipped port's name. */
export function sortArguments(words: readonly string[]): Record<"ports" | "files", string[]> {
  const isPort = (word: string): boolean => YAML_FILE.test(word) || portShelf.shipped().has(word);
  const files = words.filter((word) => !isPort(word));
  const absent = files.find((file) => !statsAt(file));
  if (absent === undefined) return { ports: words.filter(isPort), files };
  throw new UsageError("unknown-name", `"${absent}" is neither a port nor a file`, {
    hint: suggest(absent, portShelf.candidates(absent)),
  });
}

/** The user's own files as they were read, before the toolchain has said where libraries go. */
export class GivenFiles {
  private readonly loose: Piece[] = [];
  private readonly inTrees: Piece[] = [];
  private readonly name: string;

  /** A folder stands for the prefix, and keeps its layout. */
  constructor(files: readonly string[], reader: PieceReader) {
    this.name = path.parse(path.resolve(files[0] ?? "")).name;
    for (const file of files) {
      const real = realpathSync(file);
      if (statsAt(real)?.isDirectory()) this.inTrees.push(...reader.tree(real));
      else this.loose.push(reader.piece(real, path.basename(file)));
    }
  }

  binaries(): ElfFile[] {
    return [...this.loose, ...this.inTrees].flatMap((piece) => loadableIn(piece) ?? []);
  }

  part(libdir: string): BundlePart {
    const placed = this.loose.map((piece): Piece => {
      if (piece.kind !== "file") return piece;
      const elf = loadableIn(piece);
      const mode = elf ? runnable(piece.mode) : piece.mode;
      const isLibrary = elf !== undefined && kindOfElf(elf) === "library";
      const folder = isLibrary ? libdir : mode & 0o100 ? "bin" : `share/${this.name}`;
      return { ...piece, mode, name: `${folder}/${piece.name}` };
    });
    const pieces = [...placed, ...this.inTrees];
    return { name: this.name, title: this.name, pieces, needs: new Set() };
  }
}

/** The program or shared library that a piece is, if it is one. */
export function loadableIn(piece: Piece): ElfFile | undefined {
  if (piece.kind !== "file" || !hasElfMagic(piece.bytes)) return undefined;
  const elf = parseElf(piece.origin ?? piece.name, piece.bytes);
  return kindOfElf(elf) === "object" ? undefined : elf;
}

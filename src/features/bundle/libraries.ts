import { existsSync, realpathSync } from "node:fs";
import path from "node:path";
import { UsageError, WorkError } from "../../base/errors.js";
import { digestFile } from "../../base/files/digest.js";
import { liesIn } from "../../base/files/overlap.js";
import { packageRoot } from "../../base/locations.js";
import { itemsOf } from "../../engine/store/lay.js";
import { followNeeded, type LibraryCache, type Needed } from "../../formats/binary/needed.js";
import { readGivenFile, type ElfFile } from "../../formats/elf/file.js";
import { runnable } from "../../hosts/files/entries.js";
import type { Source } from "../../recipe/recipe.js";
import { placesOf } from "../../toolchain/libraries.js";
import { libdirOf, PORTS_FOLDER, type Toolchain } from "../../toolchain/toolchain.js";
import { installedPorts } from "../port/install.js";
import { licenceFolder } from "../port/licences.js";
import { loadableIn } from "./given.js";
import { openToAll, type BundlePart, type PieceReader } from "./part.js";

/** Finds the libraries that a bundle's programs need and the system lacks. */
export class Libraries {
  private readonly cache: LibraryCache = new Map();

  /** `folders` are those that the user has named. */
  constructor(
    private readonly toolchain: Toolchain,
    private readonly folders: readonly string[],
  ) {}

  /** The installed ports that have libraries which these files need. */
  portsFor(binaries: readonly ElfFile[]): string[] {
    const folder = path.join(this.toolchain.prefix, PORTS_FOLDER);
    const names = binaries
      .flatMap((binary) => this.neededBy(binary))
      .flatMap(({ library }) => (library ? path.relative(folder, library.file) : []));
    return installedPorts(this.toolchain)
      .filter(({ entry }) => itemsOf(entry).some(({ name }) => names.includes(name)))
      .map(({ name, reference }) => {
        if (reference !== undefined) return reference;
        throw new UsageError("no-such-file", `the file of the port ${name} is not known`, {
          hint: "Give it to `xtc port` once.",
        });
      });
  }

  /**
   * Adds the libraries that the parts lack, and notes which part needs which. One of the
   * toolchain's becomes a part of its own, so that every bundle has it under the same name.
   */
  complete(parts: BundlePart[], runtimes: Source | undefined, reader: PieceReader): void {
    const libdir = libdirOf(this.toolchain);
    for (const part of parts) {
      for (const binary of part.pieces.flatMap((piece) => loadableIn(piece) ?? [])) {
        for (const needed of this.neededBy(binary)) {
          const { library } = needed;
          const name = `${libdir}/${needed.name}`;
          const holder = parts.find(({ pieces }) => pieces.some((piece) => piece.name === name));
          if (holder && (!library || this.isHeld(holder, library))) {
            if (holder !== part) part.needs.add(holder);
            continue;
          }
          if (!library) throw missingLibrary(needed);
          const read = reader.piece(realpathSync(library.file), name);
          const piece = read.kind === "file" ? { ...read, mode: runnable(read.mode) } : read;
          if (this.isOfToolchain(needed.name, library)) {
            const own = needed.name.replace(/\.so\b.*/, "");
            const licence = `${licenceFolder(own)}/LICENSE`;
            const pieces = [piece, reader.piece(path.join(packageRoot, "LICENSE"), licence)];
            const title = `${own}, a library of the toolchain`;
            const added: BundlePart = {
              name: own,
              title,
              source: runtimes,
              pieces: pieces.map(openToAll),
              needs: new Set(),
            };
            parts.push(added);
            part.needs.add(added);
          } else part.pieces.push(piece);
        }
      }
    }
  }

  /** A port may have a copy of one, as the native compiler does. */
  private isOfToolchain(name: string, { file }: ElfFile): boolean {
    const { prefix, run } = this.toolchain;
    const own = run.libraries.map((folder) => path.join(prefix, folder, name)).find(existsSync);
    return liesIn(file, prefix) || (own !== undefined && digestFile(own) === digestFile(file));
  }

  private isHeld({ pieces }: BundlePart, library: ElfFile): boolean {
    const bytes = readGivenFile(library.file);
    return pieces.some((piece) => piece.kind === "file" && piece.bytes.equals(bytes));
  }

  private neededBy(binary: ElfFile): Needed[] {
    const places = placesOf(this.toolchain, this.folders);
    return followNeeded([binary], places, this.cache).filter(({ system }) => !system);
  }
}

function missingLibrary({ name, neededBy }: Needed): WorkError {
  const message = `${neededBy.file} needs ${name}, and no file of that name and ABI was found`;
  return new WorkError("missing-library", message, {
    hint: "Name its port too, put it beside the file, or name its folder with -L.",
  });
}

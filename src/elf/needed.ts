import { existsSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import { UsageError } from "../errors/errors.js";
import { libdirOf, PORTS_FOLDER, type Toolchain } from "../toolchain/toolchain.js";
import { ElfError, orElfError } from "./bytes.js";
import { readElf, type ElfFile } from "./file.js";

/** Where to look for libraries, after the folders of the files themselves. */
export interface Places {
  /** Those of `-L`. */
  folders: readonly string[];
  /** The toolchain's own and its ports', whose libraries travel with a program. */
  runtime: readonly string[];
  /** Those that stand for what the target has. */
  system: readonly string[];
}

export interface Needed {
  /** What the loader asks for, which need not be the name of the file behind a link. */
  name: string;
  /** The first file to ask. */
  neededBy: ElfFile;
  library: ElfFile | undefined;
  /** The target has it. */
  system: boolean;
  /** Files of that name which came first, and are of another ABI or unreadable. */
  passedOver: (ElfFile | ElfError)[];
}

/** Libraries that have been read, by path. */
export type LibraryCache = Map<string, ElfFile | ElfError>;

/**
 * Follows DT_NEEDED from each file, breadth first. It looks beside the file, in the given folders,
 * along the file's search path, in the toolchain and in the sysroot. As a loader does, it passes
 * over files of another ABI. What a system library needs is the target's business.
 */
export function followNeeded(
  roots: readonly ElfFile[],
  places: Places,
  cache: LibraryCache = new Map(),
): Needed[] {
  const found = new Map<string, Needed>();
  const queue = [...roots];
  for (const elf of queue) {
    const folders = new Set([
      ...[...roots, elf].flatMap(({ file }) => foldersOf(file)),
      ...places.folders,
      ...[...elf.dynamic.rpath, ...elf.dynamic.runpath].filter(
        (folder) => path.isAbsolute(folder) && existsSync(folder),
      ),
      ...places.runtime,
    ]);
    for (const name of elf.dynamic.needed) {
      if (found.has(name)) continue;
      const systemFiles = filesCalled(path.basename(name), places.system);
      // A name with a slash is a path on the target, so only the system can have it.
      const ownFiles = name.includes("/") ? [] : filesCalled(name, [...folders]);
      const { library, passedOver } = firstFit([...ownFiles, ...systemFiles], elf.abi, cache);
      const real = library && realpathSync(library.file);
      const system = systemFiles.some((file) => !real || realpathSync(file) === real);
      found.set(name, { name, neededBy: elf, library, system, passedOver });
      if (library && !system) queue.push(library);
    }
  }
  return [...found.values()];
}

export function placesOf(toolchain: Toolchain | undefined, folders: readonly string[]): Places {
  if (!toolchain) return { folders, runtime: [], system: [] };
  const inPrefix = (folder: string): string => path.join(toolchain.prefix, folder);
  const { libraries, systemLibraries } = toolchain.run;
  const ports = [inPrefix(path.join(PORTS_FOLDER, libdirOf(toolchain)))].filter(existsSync);
  const runtime = [...libraries.map(inPrefix), ...ports];
  return { folders, runtime, system: systemLibraries.map(inPrefix) };
}

/** The folder of a file and, if it is a link, that of its target. */
export function foldersOf(file: string): string[] {
  return [...new Set([path.resolve(file), realpathSync(file)].map((each) => path.dirname(each)))];
}

/** The folders of `-L`, made absolute. */
export function givenFolders(folders: readonly string[] = []): string[] {
  return folders.map((folder) => {
    if (statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return path.resolve(folder);
    throw new UsageError(`-L ${folder}: no such folder`);
  });
}

function filesCalled(name: string, folders: readonly string[]): string[] {
  return folders
    .map((folder) => path.join(folder, name))
    .filter((file) => existsSync(file) && statSync(file).isFile());
}

function firstFit(
  files: readonly string[],
  abi: string,
  cache: LibraryCache,
): Pick<Needed, "library" | "passedOver"> {
  const passedOver: Needed["passedOver"] = [];
  for (const file of files) {
    const candidate = cache.get(file) ?? orElfError(() => readElf(file));
    cache.set(file, candidate);
    if (!(candidate instanceof ElfError) && candidate.abi === abi) {
      return { library: candidate, passedOver };
    }
    passedOver.push(candidate);
  }
  return { library: undefined, passedOver };
}

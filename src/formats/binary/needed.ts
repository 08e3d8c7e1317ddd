import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import { UsageError } from "../../base/errors.js";
import { ElfError, orElfError } from "../elf/bytes.js";
import { parseElf, readGivenFile, type ElfFile } from "../elf/file.js";
import { parsePe } from "../pe/file.js";
import { neededBy, searchPathOf, type Binary } from "./file.js";

/** Where to look for libraries, after the folders of the files themselves. */
export interface Places {
  /** The user has named these with `-L`. */
  folders: readonly string[];
  /** The toolchain's own and its ports', whose libraries travel with a program. */
  runtime: readonly string[];
  /** These folders stand for what the target has. */
  system: readonly string[];
}

export interface Needed<File extends Binary = ElfFile> {
  /** What the loader asks for, which need not be the name of the file behind a link. */
  name: string;
  /** The first file to ask. */
  neededBy: File;
  library: File | undefined;
  /** The target has it. */
  system: boolean;
  /** Files of that name which came first, and are of another ABI or unreadable. */
  passedOver: (File | ElfError)[];
}

/** Libraries that have been read, by path. */
export type LibraryCache<File extends Binary = ElfFile> = Map<string, File | ElfError>;

const parsers = { elf: parseElf, pe: parsePe };

/**
 * Follows what each file needs, breadth first. It looks beside the file, in the given folders,
 * along the file's search path, in the toolchain and in the sysroot. As a loader does, it passes
 * over files of another ABI. What a system library needs is the target's business.
 */
export function followNeeded<File extends Binary>(
  roots: readonly File[],
  places: Places,
  cache: LibraryCache<File> = new Map(),
): Needed<File>[] {
  const found = new Map<string, Needed<File>>();
  const queue = [...roots];
  for (const binary of queue) {
    const folders = new Set([
      ...[...roots, binary].flatMap(({ file }) => foldersOf(file)),
      ...places.folders,
      ...searchPathOf(binary).filter((folder) => path.isAbsolute(folder) && existsSync(folder)),
      ...places.runtime,
    ]);
    const ignoresCase = binary.format === "pe";
    for (const name of neededBy(binary)) {
      const key = ignoresCase ? name.toLowerCase() : name;
      if (found.has(key)) continue;
      const systemFiles = filesCalled(path.basename(key), places.system, ignoresCase);
      // A name with a slash is a path on the target, so only the system can have it.
      const ownFiles = name.includes("/") ? [] : filesCalled(key, [...folders], ignoresCase);
      const { library, passedOver } = firstFit([...ownFiles, ...systemFiles], binary, cache);
      const real = library && realpathSync(library.file);
      const system = systemFiles.some((file) => !real || realpathSync(file) === real);
      found.set(key, { name, neededBy: binary, library, system, passedOver });
      if (library && !system) queue.push(library);
    }
  }
  return [...found.values()];
}

/** The folder of a file and, if it is a link, that of its target. */
export function foldersOf(file: string): string[] {
  return [...new Set([path.resolve(file), realpathSync(file)].map((each) => path.dirname(each)))];
}

/** The folders of `-L`, made absolute. */
export function givenFolders(folders: readonly string[] = []): string[] {
  return folders.map((folder) => {
    if (statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return path.resolve(folder);
    throw new UsageError("no-such-file", `-L ${folder}: no such folder`);
  });
}

function filesCalled(name: string, folders: readonly string[], ignoresCase: boolean): string[] {
  const spellings = (folder: string): string[] =>
    ignoresCase && existsSync(folder)
      ? readdirSync(folder).filter((each) => each.toLowerCase() === name)
      : [name];
  return folders
    .flatMap((folder) => spellings(folder).map((each) => path.join(folder, each)))
    .filter((file) => existsSync(file) && statSync(file).isFile());
}

function firstFit<File extends Binary>(
  files: readonly string[],
  { format, abi }: File,
  cache: LibraryCache<File>,
): Pick<Needed<File>, "library" | "passedOver"> {
  const passedOver: Needed<File>["passedOver"] = [];
  for (const file of files) {
    const candidate =
      cache.get(file) ?? orElfError(() => parsers[format](file, readGivenFile(file)) as File);
    cache.set(file, candidate);
    if (!(candidate instanceof ElfError) && candidate.abi === abi) {
      return { library: candidate, passedOver };
    }
    passedOver.push(candidate);
  }
  return { library: undefined, passedOver };
}

import {
  closeSync,
  lstatSync,
  openSync,
  readFileSync,
  readSync,
  statSync,
  type Stats,
} from "node:fs";
import path from "node:path";
import { isBinary, kindOf, readBinary, searchPathOf, type Binary } from "../binary/file.js";
import { followNeeded, placesOf, sharedLibdirOf, type Needed } from "../binary/needed.js";
import { UsageError, WorkError } from "../errors/errors.js";
import { linkTarget, listFolder, onDisk, printable } from "../files/names.js";
import { modeOf, runnable, type Entry } from "../hosts/files/entries.js";
import { currentFolder, parentsOf, realEntry, targetAt } from "../hosts/files/paths.js";
import type { Toolchain } from "../toolchain/toolchain.js";

const MAX_LINKS = 40;
const MAGIC_BYTES = 4096;

export type PlannedFile = Entry & {
  source: string;
  /** It is a library that was found along a file's own search path, and not by the user's word. */
  isInstalled?: boolean;
};

export interface Plan {
  files: PlannedFile[];
  /** The folders that were given. */
  trees: string[];
  /** For a destination that has to be made: it is no more open than any of the trees. */
  mode: number | undefined;
  /** `libraries` is the folder, within the destination, of what the program loads. */
  programs: { name: string; toolchain: Toolchain; libraries: string }[];
  toolchains: Toolchain[];
  systemLibraries: string[];
}

interface Given {
  file: string;
  name: string;
  stats: Stats;
  /** It came with a folder, whose layout it keeps. */
  isInTree: boolean;
}

type Files = Map<string, PlannedFile>;

/** Works out everything to copy, so that a fault is found before the first file is written. */
export async function planDeployment(
  places: readonly string[],
  folders: readonly string[],
  toolchainFor: (binary: Binary) => Promise<Toolchain>,
): Promise<Plan> {
  const files: Files = new Map();
  const trees = places.filter((place) => targetAt(place)?.isDirectory());
  const modes = trees.flatMap((tree) => targetAt(tree) ?? []).map(modeOf);
  const mode = modes.length === 0 ? undefined : modes.reduce((a, b) => a & b);
  const plan: Plan = { files: [], trees, mode, programs: [], toolchains: [], systemLibraries: [] };
  const binaries = places.flatMap(contentsOf).flatMap((given) => {
    const binary = addGiven(files, given);
    return binary ? [{ ...given, binary }] : [];
  });
  const others = [...new Set(binaries.map(({ file }) => path.dirname(file)))];
  for (const { binary, name: own, isInTree } of binaries) {
    const toolchain = await toolchainFor(binary);
    const libraries = isInTree ? sharedLibdirOf(toolchain) : "";
    for (const needed of followNeeded([binary], placesOf(toolchain, [...others, ...folders]))) {
      const { name, library, system } = needed;
      if (system) plan.systemLibraries = [...new Set([...plan.systemLibraries, name])];
      else if (!library) throw missingLibrary(needed);
      else {
        const source = path.resolve(library.file);
        const origin = path.dirname(source);
        add(files, {
          kind: "file",
          name: path.join(throughLinks(files, libraries), name),
          source,
          mode: runnable(modeOf(statSync(source))),
          isInstalled:
            !folders.includes(origin) &&
            searchPathOf(needed.neededBy).some((folder) => path.resolve(folder) === origin),
        });
      }
    }
    if (!plan.toolchains.some(({ prefix }) => prefix === toolchain.prefix)) {
      plan.toolchains.push(toolchain);
    }
    if (kindOf(binary) === "program") plan.programs.push({ name: own, toolchain, libraries });
  }
  return { ...plan, files: [...files.values()] };
}

function contentsOf(place: string): Given[] {
  const stats = targetAt(place);
  if (!stats) throw new UsageError(`${printable(place)}: no such file`);
  if (!stats.isDirectory())
    return [{ file: place, name: path.basename(place), stats, isInTree: false }];
  const below = (folder: string): Given[] =>
    listFolder(`${place}/${folder}`).flatMap((entry) => {
      const name = path.join(folder, entry.name);
      const file = `${place.replace(/\/$/, "")}/${name}`;
      const given = { file, name, stats: lstatSync(onDisk(file)), isInTree: true };
      return given.stats.isDirectory() ? [given, ...below(name)] : [given];
    });
  const contents = below("");
  if (contents.length === 0) throw new UsageError(`${printable(place)}: this folder has no files`);
  return contents;
}

/** Returns the file if it is new to the plan, and something that a loader loads. */
function addGiven(files: Files, { file, name, stats }: Given): Binary | undefined {
  const source = file.split("/").includes("..")
    ? realEntry(file)
    : path.resolve(currentFolder(), file);
  const mode = modeOf(stats);
  if (stats.isDirectory()) add(files, { kind: "folder", name, source, mode });
  else if (stats.isSymbolicLink())
    add(files, { kind: "link", name, source, target: linkTarget(file) });
  else if (!stats.isFile()) throw new UsageError(`${printable(file)}: not a file`);
  else {
    const binary = binaryIn(file);
    const loadable = binary !== undefined && kindOf(binary) !== "object";
    const isNew = add(files, {
      kind: "file",
      name,
      source,
      mode: loadable ? runnable(mode) : mode,
    });
    if (isNew && loadable) return binary;
  }
  return undefined;
}

function binaryIn(file: string): Binary | undefined {
  const start = Buffer.alloc(MAGIC_BYTES);
  const descriptor = openSync(onDisk(file), "r");
  const length = readSync(descriptor, start);
  closeSync(descriptor);
  if (!isBinary(start.subarray(0, length))) return undefined;
  if (printable(file) === file) return readBinary(file);
  throw new UsageError(`${printable(file)}: the path of a program or library must be UTF-8`, {
    hint: "Rename it. Other files keep the bytes of their names.",
  });
}

/** Where a folder of the destination will really be, if a tree has a link in its place. */
function throughLinks(files: Files, folder: string, links = 0): string {
  const link = [...parentsOf(folder), folder]
    .map((name) => files.get(name))
    .find((file) => file !== undefined && file.kind !== "folder");
  if (!link) return folder;
  if (link.kind === "link" && !path.isAbsolute(link.target) && links < MAX_LINKS) {
    const next = path.join(path.dirname(link.name), link.target, folder.slice(link.name.length));
    if (!/^\.\.(\/|$)/.test(next)) return throughLinks(files, next, links + 1);
  }
  throw new UsageError(
    `${printable(link.source)}: libraries go here, but it is no folder of the tree`,
    {
      hint: "Make it a folder, or a relative link to one within the tree.",
    },
  );
}

/** Returns false if the plan has that file already. */
function add(files: Files, file: PlannedFile): boolean {
  const earlier = files.get(file.name);
  if (!earlier) files.set(file.name, file);
  else if (!isSame(earlier, file)) {
    const clash = `${earlier.source} and ${file.source} would both become ${file.name}`;
    throw new UsageError(printable(clash), {
      hint: "They differ, so deploy them to separate folders.",
    });
  } else if (earlier.kind !== "link" && file.kind !== "link") earlier.mode &= file.mode | 0o700;
  return !earlier;
}

function isSame(a: PlannedFile, b: PlannedFile): boolean {
  if (a.kind === "folder" || b.kind === "folder") return a.kind === b.kind;
  if (a.kind === "link" && b.kind === "link") return a.target === b.target;
  if (a.source === b.source) return true;
  if (![a, b].every(({ source }) => targetAt(source)?.isFile())) return false;
  return readFileSync(onDisk(a.source)).equals(readFileSync(onDisk(b.source)));
}

function missingLibrary({ name, neededBy: { file: neededBy } }: Needed<Binary>): WorkError {
  if (name.includes("/")) {
    return new WorkError(`${neededBy} needs a library by its path on this machine, ${name}`, {
      hint: `Link that library with -Wl,-soname,${path.basename(name)}, then link this file again.`,
    });
  }
  return new WorkError(`${neededBy} needs ${name}, and no file of that name and ABI was found`, {
    hint: "Put it beside the file, or name its folder with -L.",
  });
}

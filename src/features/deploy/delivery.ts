import { lstatSync, readFileSync, statSync, type Stats } from "node:fs";
import path from "node:path";
import { UsageError, WorkError } from "../../base/errors.js";
import { linkTarget, listFolder, onDisk, withBytesShown } from "../../base/files/names.js";
import { startOf } from "../../base/files/start.js";
import { currentFolder, parentsOf, realEntry, statsAt } from "../../base/files/paths.js";
import {
  isBinary,
  kindOf,
  readBinary,
  searchPathOf,
  type Binary,
} from "../../formats/binary/file.js";
import { followNeeded, type Needed } from "../../formats/binary/needed.js";
import { modeOf, runnable, type Entry } from "../../hosts/files/entries.js";
import { placesOf, sharedLibdirOf } from "../../toolchain/libraries.js";
import type { Toolchain } from "../../toolchain/toolchain.js";

const MAX_LINKS = 40;
const MAGIC_BYTES = 4096;

export type DeliveredFile = Entry & {
  source: string;
  /** It is a library that was found along a file's own search path, and not by the user's word. */
  isInstalled?: boolean;
};

export interface Delivery {
  files: DeliveredFile[];
  /** The folders that were given. */
  trees: string[];
  /**
   * This is the mode of a destination that has to be made. It is no more open than any of the
   * trees.
   */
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

type Files = Map<string, DeliveredFile>;

/** Works out everything to copy, so that a fault is found before the first file is written. */
export async function prepareDelivery(
  places: readonly string[],
  folders: readonly string[],
  toolchainFor: (binary: Binary) => Promise<Toolchain>,
): Promise<Delivery> {
  const files: Files = new Map();
  const trees = places.filter((place) => statsAt(place)?.isDirectory());
  const modes = trees.flatMap((tree) => statsAt(tree) ?? []).map(modeOf);
  const mode = modes.length === 0 ? undefined : modes.reduce((a, b) => a & b);
  const delivery: Delivery = {
    files: [],
    trees,
    mode,
    programs: [],
    toolchains: [],
    systemLibraries: [],
  };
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
      if (system) delivery.systemLibraries = [...new Set([...delivery.systemLibraries, name])];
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
    if (!delivery.toolchains.some(({ prefix }) => prefix === toolchain.prefix)) {
      delivery.toolchains.push(toolchain);
    }
    if (kindOf(binary) === "program") delivery.programs.push({ name: own, toolchain, libraries });
  }
  return { ...delivery, files: [...files.values()] };
}

function contentsOf(place: string): Given[] {
  const stats = statsAt(place);
  if (!stats) throw new UsageError("no-such-file", `${withBytesShown(place)}: no such file`);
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
  if (contents.length === 0)
    throw new UsageError("no-such-file", `${withBytesShown(place)}: this folder has no files`);
  return contents;
}

/** Returns the file if it is new to the delivery, and something that a loader loads. */
function addGiven(files: Files, { file, name, stats }: Given): Binary | undefined {
  const source = file.split("/").includes("..")
    ? realEntry(file)
    : path.resolve(currentFolder(), file);
  const mode = modeOf(stats);
  if (stats.isDirectory()) add(files, { kind: "folder", name, source, mode });
  else if (stats.isSymbolicLink())
    add(files, { kind: "link", name, source, target: linkTarget(file) });
  else if (!stats.isFile())
    throw new UsageError("no-such-file", `${withBytesShown(file)}: not a file`);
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
  if (!isBinary(startOf(onDisk(file), MAGIC_BYTES))) return undefined;
  if (withBytesShown(file) === file) return readBinary(file);
  throw new UsageError(
    "not-utf8",
    `${withBytesShown(file)}: the path of a program or library must be UTF-8`,
    {
      hint: "Rename it. Other files keep the bytes of their names.",
    },
  );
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
    "in-the-way",
    `${withBytesShown(link.source)}: libraries go here, but it is no folder of the tree`,
    {
      hint: "Make it a folder, or a relative link to one within the tree.",
    },
  );
}

/** Returns false if the delivery has that file already. */
function add(files: Files, file: DeliveredFile): boolean {
  const earlier = files.get(file.name);
  if (!earlier) files.set(file.name, file);
  else if (!isSame(earlier, file)) {
    const clash = `${earlier.source} and ${file.source} would both become ${file.name}`;
    throw new UsageError("name-clash", withBytesShown(clash), {
      hint: "They differ, so deploy them to separate folders.",
    });
  } else if (earlier.kind !== "link" && file.kind !== "link") earlier.mode &= file.mode | 0o700;
  return !earlier;
}

function isSame(a: DeliveredFile, b: DeliveredFile): boolean {
  if (a.kind === "folder" || b.kind === "folder") return a.kind === b.kind;
  if (a.kind === "link" && b.kind === "link") return a.target === b.target;
  if (a.source === b.source) return true;
  if (![a, b].every(({ source }) => statsAt(source)?.isFile())) return false;
  return readFileSync(onDisk(a.source)).equals(readFileSync(onDisk(b.source)));
}

function missingLibrary({ name, neededBy: { file: neededBy } }: Needed<Binary>): WorkError {
  if (name.includes("/")) {
    return new WorkError(
      "missing-library",
      `${neededBy} needs a library by its path on this machine, ${name}`,
      {
        hint: `Link that library with -Wl,-soname,${path.basename(name)}, then link this file again.`,
      },
    );
  }
  return new WorkError(
    "missing-library",
    `${neededBy} needs ${name}, and no file of that name and ABI was found`,
    {
      hint: "Put it beside the file, or name its folder with -L.",
    },
  );
}

import { lstatSync, readFileSync, readlinkSync, statSync } from "node:fs";
import path from "node:path";
import { isBinary, kindOf, parseBinary, type Binary } from "../binary/file.js";
import { followNeeded, placesOf, sharedLibdirOf, type Needed } from "../binary/needed.js";
import { readGivenFile } from "../elf/file.js";
import { UsageError, WorkError } from "../errors/errors.js";
import { filesUnder } from "../store/tree.js";
import type { Toolchain } from "../toolchain/toolchain.js";

export interface PlannedFile {
  /** Its path within the destination. */
  name: string;
  source: string;
  executable: boolean;
  /** Where it leads, if it stays a symbolic link. */
  link?: string;
}

export interface Plan {
  files: PlannedFile[];
  /** `libraries` is the folder, within the destination, of what the program loads. */
  programs: { name: string; toolchain: Toolchain; libraries: string }[];
  toolchains: Toolchain[];
  systemLibraries: string[];
}

interface Given {
  file: string;
  name: string;
  /** The folder that it came with, and whose layout it keeps. */
  tree?: string;
}

/** Works out everything to copy, so that a fault is found before the first file is written. */
export async function planDeployment(
  places: readonly string[],
  folders: readonly string[],
  toolchainFor: (binary: Binary) => Promise<Toolchain>,
): Promise<Plan> {
  const plan: Plan = { files: [], programs: [], toolchains: [], systemLibraries: [] };
  const binaries = places.flatMap(contentsOf).flatMap((given) => {
    const binary = addGiven(plan, given);
    return binary ? [{ ...given, binary }] : [];
  });
  const others = [...new Set(binaries.map(({ file }) => path.dirname(file)))];
  for (const { binary, name: own, tree } of binaries) {
    const toolchain = await toolchainFor(binary);
    const libraries = tree === undefined ? "" : sharedLibdirOf(toolchain);
    for (const needed of followNeeded([binary], placesOf(toolchain, [...others, ...folders]))) {
      const { name, library, system } = needed;
      if (system) plan.systemLibraries = [...new Set([...plan.systemLibraries, name])];
      else if (!library) throw missingLibrary(needed);
      else {
        const source = path.resolve(library.file);
        add(plan, { name: path.join(libraries, name), source, executable: true });
      }
    }
    if (!plan.toolchains.some(({ prefix }) => prefix === toolchain.prefix)) {
      plan.toolchains.push(toolchain);
    }
    if (kindOf(binary) === "program") plan.programs.push({ name: own, toolchain, libraries });
  }
  return plan;
}

function contentsOf(place: string): Given[] {
  if (!statSync(place, { throwIfNoEntry: false })?.isDirectory()) {
    return [{ file: place, name: path.basename(place) }];
  }
  const names = filesUnder(place);
  if (names.length === 0) throw new UsageError(`${place}: this folder has no files`);
  return names.map((name) => ({ file: path.join(place, name), name, tree: place }));
}

/** Returns the file if it is new to the plan, and something that a loader loads. */
function addGiven(plan: Plan, { file, name, tree }: Given): Binary | undefined {
  const source = path.resolve(file);
  if (tree !== undefined && lstatSync(file).isSymbolicLink()) {
    add(plan, { name, source, executable: false, link: readlinkSync(file) });
    return undefined;
  }
  const bytes = readGivenFile(file);
  const binary = isBinary(bytes) ? parseBinary(file, bytes) : undefined;
  const loadable = binary !== undefined && kindOf(binary) !== "object";
  const executable = loadable || (statSync(file).mode & 0o100) !== 0;
  return add(plan, { name, source, executable }) && loadable ? binary : undefined;
}

/** Returns false if the plan has that file already. */
function add({ files }: Plan, file: PlannedFile): boolean {
  const earlier = files.find(({ name }) => name === file.name);
  if (!earlier) files.push(file);
  else if (!isSame(earlier, file)) {
    throw new UsageError(`${earlier.source} and ${file.source} would both become ${file.name}`, {
      hint: "They differ, so deploy them to separate folders.",
    });
  }
  return !earlier;
}

function isSame(a: PlannedFile, b: PlannedFile): boolean {
  if (a.link !== undefined && b.link !== undefined) return a.link === b.link;
  return readFileSync(a.source).equals(readFileSync(b.source));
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

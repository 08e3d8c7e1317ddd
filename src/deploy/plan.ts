import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { kindOf, parseElf, readGivenFile, type ElfFile } from "../elf/file.js";
import { hasElfMagic } from "../elf/header.js";
import { followNeeded, placesOf, type Needed } from "../elf/needed.js";
import { UsageError, WorkError } from "../errors/errors.js";
import type { Toolchain } from "../toolchain/toolchain.js";

export interface PlannedFile {
  name: string;
  source: string;
  executable: boolean;
}

export interface Plan {
  files: PlannedFile[];
  programs: { name: string; toolchain: Toolchain }[];
  toolchains: Toolchain[];
  systemLibraries: string[];
}

/** Works out everything to copy, so that a fault is found before the first file is written. */
export async function planDeployment(
  given: readonly string[],
  folders: readonly string[],
  toolchainFor: (elf: ElfFile) => Promise<Toolchain>,
): Promise<Plan> {
  const plan: Plan = { files: [], programs: [], toolchains: [], systemLibraries: [] };
  const binaries: ElfFile[] = [];
  for (const file of given) {
    const bytes = readGivenFile(file);
    const elf = hasElfMagic(bytes) ? parseElf(file, bytes) : undefined;
    const loadable = elf !== undefined && kindOf(elf) !== "object";
    const executable = loadable || (statSync(file).mode & 0o100) !== 0;
    const added = add(plan, { name: path.basename(file), source: path.resolve(file), executable });
    if (loadable && added) binaries.push(elf);
  }
  for (const elf of binaries) {
    const toolchain = await toolchainFor(elf);
    const others = binaries.map(({ file }) => path.dirname(file));
    for (const needed of followNeeded([elf], placesOf(toolchain, [...others, ...folders]))) {
      const { name, library, system } = needed;
      if (system) plan.systemLibraries = [...new Set([...plan.systemLibraries, name])];
      else if (library) add(plan, { name, source: path.resolve(library.file), executable: true });
      else throw missingLibrary(needed);
    }
    if (!plan.toolchains.some(({ prefix }) => prefix === toolchain.prefix)) {
      plan.toolchains.push(toolchain);
    }
    if (kindOf(elf) === "program") plan.programs.push({ name: path.basename(elf.file), toolchain });
  }
  return plan;
}

/** Returns false if the plan has that file already. */
function add({ files }: Plan, file: PlannedFile): boolean {
  const earlier = files.find(({ name }) => name === file.name);
  if (!earlier) files.push(file);
  else if (!readFileSync(earlier.source).equals(readFileSync(file.source))) {
    throw new UsageError(`${earlier.source} and ${file.source} would both become ${file.name}`, {
      hint: "They differ, so deploy them to separate folders.",
    });
  }
  return !earlier;
}

function missingLibrary({ name, neededBy: { file: neededBy } }: Needed): WorkError {
  if (name.includes("/")) {
    return new WorkError(`${neededBy} needs a library by its path on this machine, ${name}`, {
      hint: `Link that library with -Wl,-soname,${path.basename(name)}, then link this file again.`,
    });
  }
  return new WorkError(`${neededBy} needs ${name}, and no file of that name and ABI was found`, {
    hint: "Put it beside the file, or name its folder with -L.",
  });
}

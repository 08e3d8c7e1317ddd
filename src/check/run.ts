import { printJson } from "../commands/output.js";
import { ElfError } from "../elf/bytes.js";
import { kindOf, readElf, type ElfFile } from "../elf/file.js";
import { givenFolders, type LibraryCache } from "../binary/needed.js";
import { UsageError } from "../errors/errors.js";
import { selectToolchain } from "../toolchain/select.js";
import type { Toolchain } from "../toolchain/toolchain.js";
import { checkFile, damagedFile, hasErrors, usesRld } from "./check.js";
import type { FileReport, Surroundings } from "./check.js";
import { formatReports } from "./format.js";
import { binariesUnder, contentsOf, filesIn } from "./inputs.js";
import { formatLayouts, layoutOf } from "./layout.js";

const JSON_VERSION = 1;

export interface CheckOptions {
  target?: string;
  sysroot?: string;
  libraryPath?: string[];
  layout?: boolean;
  json?: boolean;
}

/** Checks files and folders, prints the report, and returns the exit status. */
export async function check(given: readonly string[], options: CheckOptions): Promise<number> {
  const folders = givenFolders(options.libraryPath);
  const cache: LibraryCache = new Map();
  const reports: FileReport[] = [];
  for (const file of filesIn(given)) {
    for (const elf of contentsOf(file)) {
      if (elf instanceof ElfError) reports.push(damagedFile(elf));
      else
        reports.push(
          checkFile(elf, { toolchain: await toolchainFor(elf, options), folders, cache }),
        );
    }
  }
  if (options.json) printJson({ version: JSON_VERSION, files: reports });
  else console.log(formatReports(reports));
  return reports.some(({ findings }) => hasErrors(findings)) ? 1 : 0;
}

/** Checks the binaries in a folder, if it has any, with a toolchain that is already known. */
export function checkTree(folder: string, surroundings: Surroundings): FileReport[] {
  const cache: LibraryCache = new Map();
  return binariesUnder(folder)
    .flatMap(contentsOf)
    .map((elf) =>
      elf instanceof ElfError ? damagedFile(elf) : checkFile(elf, { ...surroundings, cache }),
    );
}

export function compareLayouts(files: readonly string[], { json }: CheckOptions): void {
  const [left, right] = files.length === 2 ? files.map((file) => layoutOf(readElf(file))) : [];
  if (!left || !right) {
    throw new UsageError(`--layout compares two files, not ${files.length}`, {
      hint: "Give one that works and one that does not.",
    });
  }
  if (json) printJson({ version: JSON_VERSION, layouts: [left, right] });
  else console.log(formatLayouts(left, right));
}

/** Unless the user has named one, a check goes on without a toolchain. */
async function toolchainFor(
  elf: ElfFile,
  { target, sysroot }: CheckOptions,
): Promise<Toolchain | undefined> {
  if (kindOf(elf) === "object") return undefined;
  const choice = { target, sysroot, only: usesRld };
  const toolchain = await selectToolchain(elf, choice).catch((error: unknown) => {
    const named = target !== undefined || sysroot !== undefined;
    if (!named && error instanceof UsageError) return undefined;
    throw error;
  });
  if (!toolchain || usesRld(toolchain)) return toolchain;
  throw new UsageError(`--target ${target}: its programs are not loaded by IRIX's rld`, {
    hint: "xtc check knows only rld's rules.",
  });
}

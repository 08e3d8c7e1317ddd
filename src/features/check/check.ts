import { UsageError } from "../../base/errors.js";
import { hasRules } from "../../catalog/loaders.js";
import { givenFolders, type LibraryCache } from "../../formats/binary/needed.js";
import { ElfError } from "../../formats/elf/bytes.js";
import { kindOfElf, readElf, type ElfFile } from "../../formats/elf/file.js";
import { checkFile, damagedFile, type FileReport } from "../../irix/check/check.js";
import { elfFilesOf, filesIn } from "../../irix/check/inputs.js";
import { layoutOf, type Layout } from "../../irix/check/layout.js";
import { selectToolchain } from "../../toolchain/built/select.js";
import type { Toolchain } from "../../toolchain/toolchain.js";

export interface CheckOptions {
  target?: string;
  sysroot?: string;
  libraryPath?: string[];
}

/** Checks files, and the binaries in folders. */
export async function check(
  given: readonly string[],
  options: CheckOptions,
): Promise<FileReport[]> {
  const folders = givenFolders(options.libraryPath);
  const cache: LibraryCache = new Map();
  const reports: FileReport[] = [];
  for (const file of filesIn(given)) {
    for (const elf of elfFilesOf(file)) {
      if (elf instanceof ElfError) reports.push(damagedFile(elf));
      else
        reports.push(
          checkFile(elf, { toolchain: await toolchainFor(elf, options), folders, cache }),
        );
    }
  }
  return reports;
}

export function layoutsOf(files: readonly string[]): [Layout, Layout] {
  const [left, right] = files.length === 2 ? files.map((file) => layoutOf(readElf(file))) : [];
  if (!left || !right) {
    throw new UsageError("bad-usage", `--layout compares two files, not ${files.length}`, {
      hint: "Give one that works and one that does not.",
    });
  }
  return [left, right];
}

/** Unless the user has named one, a check goes on without a toolchain. */
async function toolchainFor(
  elf: ElfFile,
  { target, sysroot }: CheckOptions,
): Promise<Toolchain | undefined> {
  if (kindOfElf(elf) === "object") return undefined;
  const choice = { target, sysroot, only: hasRules };
  const toolchain = await selectToolchain(elf, choice).catch((error: unknown) => {
    const named = target !== undefined || sysroot !== undefined;
    if (!named && error instanceof UsageError) return undefined;
    throw error;
  });
  if (!toolchain || hasRules(toolchain)) return toolchain;
  throw new UsageError(
    "not-offered",
    `--target ${target}: its programs are not loaded by IRIX's rld`,
    {
      hint: "xtc check knows only rld's rules.",
    },
  );
}

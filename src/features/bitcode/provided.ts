import { existsSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { WorkError } from "../../base/errors.js";
import { filesUnder } from "../../base/files/tree.js";
import { runToEnd } from "../../base/process/child.js";
import { toolchainLabel, toolPath, type Toolchain } from "../../toolchain/toolchain.js";

const BUILTINS = "lib/clang";
const SHARED = /\.so(\.[\d.]+)?$/;
const STATIC = /\.[ao]$/;

/** What a toolchain's sysroot and own libraries have. Ports are no part of the target. */
export interface Provided {
  names: Set<string>;
  /** The objects that a link may copy into a program, each by its `stemOf`. */
  stems: Set<string>;
}

/** What a source and its object have in common: `a` for `src/a.c` and for `a.c.obj`. */
export function stemOf(file: string): string {
  return path.basename(file).replace(/\..*/, "");
}

export async function providedBy(toolchain: Toolchain): Promise<Provided> {
  const { prefix, run, triple } = toolchain;
  const filesIn = (folder: string, list: (folder: string) => string[]): string[] => {
    const place = path.join(prefix, folder);
    return existsSync(place) ? list(place).map((name) => path.join(folder, name)) : [];
  };
  const files = [
    ...[...run.libraries, ...run.systemLibraries].flatMap((each) => filesIn(each, readdirSync)),
    ...filesIn(BUILTINS, filesUnder),
  ].filter((file) => statSync(path.join(prefix, file), { throwIfNoEntry: false })?.isFile());
  const lists = await Promise.all([
    symbolsOf(
      toolchain,
      files.filter((file) => SHARED.test(file)),
      ["--dynamic"],
    ),
    symbolsOf(
      toolchain,
      files.filter((file) => STATIC.test(file)),
      [],
    ),
  ]);
  const hasUnderscores = run.format === "pe" && /^i.86/.test(triple);
  const isHeading = (line: string): boolean => line.endsWith(":");
  const symbols = lists.flat().flatMap((line) => (isHeading(line) ? [] : line.split(" ", 1)));
  const names = symbols.flatMap((symbol) => {
    // After an @ comes a version, or the size of a stdcall function's arguments.
    const name = symbol.replace(/^__imp_/, "").replace(/(?<=.)@.*/, "");
    const plain = hasUnderscores ? name.replace(/^_/, "") : name;
    // The compatibility library replaces some of the system's functions under such names.
    return [symbol, plain, plain.replace(/^__xtc_/, "")];
  });
  const stems = lists.flat().filter(isHeading).map(stemOf);
  if (names.length > 0) return { names: new Set(names), stems: new Set(stems) };
  throw new WorkError(
    "not-offered",
    `${toolchainLabel(toolchain)} has no library that defines anything`,
    {
      hint: "The recipe's run.systemLibraries says where they are.",
    },
  );
}

/** Each object has a heading. nm fails on a linker script, and goes on to the next file. */
async function symbolsOf(
  toolchain: Toolchain,
  files: string[],
  flags: string[],
): Promise<string[]> {
  if (files.length === 0) return [];
  const args = [
    "--defined-only",
    "--extern-only",
    "--portability",
    "--no-sort",
    ...flags,
    ...files,
  ];
  const { stdout } = await runToEnd(toolPath(toolchain, "nm"), args, { cwd: toolchain.prefix });
  return stdout.toString().split("\n").filter(Boolean);
}

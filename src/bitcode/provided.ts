import { execFile } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { WorkError } from "../errors/errors.js";
import { filesUnder } from "../store/tree.js";
import { toolchainLabel, toolPath, type Toolchain } from "../toolchain/toolchain.js";

const BUILTINS = "lib/clang";
const SHARED = /\.so(\.[\d.]+)?$/;
const STATIC = /\.[ao]$/;

/** The names that a toolchain's sysroot and own libraries define. Ports are no part of the target. */
export async function providedBy(toolchain: Toolchain): Promise<Set<string>> {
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
  const names = lists.flat().flatMap((symbol) => {
    // After an @ comes a version, or the size of a stdcall function's arguments.
    const name = symbol.replace(/^__imp_/, "").replace(/(?<=.)@.*/, "");
    const plain = hasUnderscores ? name.replace(/^_/, "") : name;
    // The compatibility library replaces some of the system's functions under such names.
    return [symbol, plain, plain.replace(/^__xtc_/, "")];
  });
  if (names.length > 0) return new Set(names);
  throw new WorkError(`${toolchainLabel(toolchain)} has no library that defines anything`, {
    hint: "The recipe's run.systemLibraries says where they are.",
  });
}

/** nm fails on a linker script, and goes on to the next file. */
function symbolsOf(toolchain: Toolchain, files: string[], flags: string[]): Promise<string[]> {
  if (files.length === 0) return Promise.resolve([]);
  const args = [
    "--defined-only",
    "--extern-only",
    "--just-symbol-name",
    "--no-sort",
    ...flags,
    ...files,
  ];
  const options = { cwd: toolchain.prefix, maxBuffer: Infinity };
  return new Promise((resolve) => {
    execFile(toolPath(toolchain, "nm"), args, options, (_, stdout) => {
      resolve(stdout.split("\n").filter((line) => line !== "" && !line.endsWith(":")));
    });
  });
}

// A program's calls go on in its shared libraries, so a query reads those too.
import { existsSync, readdirSync, realpathSync } from "node:fs";
import path from "node:path";
import { UsageError } from "../../base/errors.js";
import { startOf } from "../../base/files/start.js";
import {
  isBinary,
  kindOf,
  neededBy,
  parseBinary,
  searchPathOf,
  type Binary,
} from "../../formats/binary/file.js";
import { followNeeded, type Places } from "../../formats/binary/needed.js";
import { ElfError, orElfError } from "../../formats/elf/bytes.js";
import { readGivenFile } from "../../formats/elf/file.js";

/** The C and C++ libraries call nothing of a program's but what it hands them. */
const RUNTIME =
  /^(ld[-.].*|lib(c|m|dl|rt|pthread|gcc_s|stdc\+\+|c\+\+|c\+\+abi|unwind)\.so.*|(kernel32|msvcrt|ucrtbase|api-ms-win-crt-.*)\.dll)$/i;

export interface NeededLibraries {
  /** Those of the given files that are programs or shared libraries. */
  linked: string[];
  /** Those that the given files need, and that are not among them, in the loader's order. */
  found: string[];
  /** The names of those that could not be found. */
  absent: string[];
}

export async function librariesOf(files: readonly string[]): Promise<NeededLibraries> {
  const roots = files.filter(isLinkedFile).flatMap((file) => {
    const binary = orElfError(() => parseBinary(file, readGivenFile(file)));
    return binary instanceof ElfError || kindOf(binary) === "object" ? [] : binary;
  });
  const [first] = roots;
  const linked = roots.map(({ file }) => file);
  if (!first || roots.flatMap(neededBy).every((name) => RUNTIME.test(name)))
    return { linked, found: [], absent: [] };
  const needed = followNeeded(roots, await placesFor(first, roots)).filter(
    ({ name }) => !RUNTIME.test(name),
  );
  const given = new Set(files.map((file) => realpathSync(file)));
  const names = new Set(
    roots.map((each) => (each.format === "elf" && each.dynamic.soname) || path.basename(each.file)),
  );
  const others = needed.filter(
    ({ name, library }) => !names.has(name) && !(library && given.has(realpathSync(library.file))),
  );
  return {
    linked,
    found: others.flatMap(({ library }) => library?.file ?? []),
    absent: others.flatMap(({ name, library, system }) => (library || system ? [] : name)),
  };
}

function isLinkedFile(file: string): boolean {
  return isBinary(startOf(file, 64));
}

async function placesFor(first: Binary, roots: readonly Binary[]): Promise<Places> {
  const fromOrigin = roots.flatMap((binary) =>
    searchPathOf(binary).map((folder) =>
      folder.replace(/\$\{?ORIGIN\}?/, () => path.dirname(realpathSync(binary.file))),
    ),
  );
  const listed = (variable: string): string[] =>
    process.env[variable]?.split(":").filter(Boolean) ?? [];
  if (first.format === "pe" || first.isa !== undefined) {
    const { selectToolchain } = await import("../../toolchain/built/select.js");
    const { placesOf } = await import("../../toolchain/libraries.js");
    const toolchain = await selectToolchain(first).catch((error: unknown) => {
      if (error instanceof UsageError) return undefined;
      throw error;
    });
    return placesOf(toolchain, [...listed(toolchain?.run.libraryPath ?? ""), ...fromOrigin]);
  }
  const multiarch = readdirSync("/usr/lib").filter((name) => /-linux-/.test(name));
  const usual = [
    "/usr/local/lib",
    ...multiarch.map((name) => `/usr/lib/${name}`),
    "/usr/lib64",
    "/usr/lib",
  ];
  return {
    folders: [...listed("LD_LIBRARY_PATH"), ...fromOrigin],
    runtime: usual.filter(existsSync),
    system: [],
  };
}

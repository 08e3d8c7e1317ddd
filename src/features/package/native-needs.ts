import { lstatSync, readFileSync } from "node:fs";
import path from "node:path";
import { filesUnder } from "../../base/files/tree.js";
import { dynamicStrings } from "../../formats/elf/dynamic.js";
import { parseElf } from "../../formats/elf/file.js";

const ELF_MAGIC = Buffer.from("\x7fELF", "latin1");

/** What the programs in a toolchain need of the machine that runs them. */
export interface NativeNeeds {
  /** Shared libraries that the toolchain does not hold, each with the files that name it. */
  libraries: Record<string, string[]>;
  /** The newest symbol version of each family, such as GLIBC_2.36. */
  versions: string[];
}

/** `folders` hold the parts that run on the build machine. Only ELF files are read. */
export function nativeNeedsOf(folders: readonly string[]): NativeNeeds {
  const files = folders.flatMap((folder) => filesUnder(folder).map((name) => ({ folder, name })));
  const own = new Set(files.map(({ name }) => path.basename(name)));
  const libraries = new Map<string, string[]>();
  const versions: string[] = [];
  for (const { folder, name } of files) {
    const file = path.join(folder, name);
    const bytes = lstatSync(file).isFile() ? readFileSync(file) : undefined;
    if (!bytes?.subarray(0, ELF_MAGIC.length).equals(ELF_MAGIC)) continue;
    const elf = parseElf(file, bytes);
    const needed = elf.dynamic.needed.filter((library) => !own.has(library));
    if (needed.length === 0) continue;
    for (const library of needed) libraries.set(library, [...(libraries.get(library) ?? []), name]);
    const strings = dynamicStrings(elf, elf.dynamic.tag).bytes.toString("latin1");
    const families = own.has("libstdc++.so.6") ? "GLIBC" : "GLIBC|GLIBCXX|CXXABI";
    versions.push(...(strings.match(new RegExp(`(?<=\0)(${families})_[\\d.]+(?=\0)`, "g")) ?? []));
  }
  versions.sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  const newest = new Map(versions.map((version) => [version.split("_")[0], version]));
  return {
    libraries: Object.fromEntries([...libraries].sort(([a], [b]) => (a < b ? -1 : 1))),
    versions: [...newest.values()],
  };
}

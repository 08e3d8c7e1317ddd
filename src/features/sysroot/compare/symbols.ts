import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { readElf } from "../../../formats/elf/file.js";
import { isExported } from "../../../formats/elf/symbols.js";
import { examine } from "../../../irix/analysis/subject.js";
import { LIBRARY_FOLDERS } from "../../../irix/sysroot.js";
import type { FactDifference } from "./compare.js";

const LIBRARIES = ["libc", "libm", "libpthread", "libgen"];

export interface SymbolComparison {
  compared: number;
  differences: FactDifference[];
  /** This lists, for each library, the names that the open sysroot leaves out. That is safe. */
  unlisted: Record<string, string[]>;
}

/** Holds the open sysroot's symbol lists against another sysroot's libraries. */
export function compareSymbols(lists: string, root: string, abi: string): SymbolComparison {
  const result: SymbolComparison = { compared: 0, differences: [], unlisted: {} };
  for (const library of LIBRARIES) {
    const listed = listedSymbols(path.join(lists, `${library}.txt`), abi);
    const exported = exportedSymbols(root, abi, `${library}.so`);
    result.compared += listed.size;
    if (!exported) {
      result.differences.push({
        kind: "library",
        name: `${library}.so`,
        open: "present",
        other: null,
      });
      continue;
    }
    for (const [symbol, size] of listed) {
      const name = `${symbol} in ${library}.so`;
      const other = exported.get(symbol);
      if (other === undefined) {
        result.differences.push({ kind: "symbol", name, open: "present", other: null });
      } else if (size !== undefined && other !== 0 && other !== size) {
        result.differences.push({ kind: "size", name, open: String(size), other: String(other) });
      }
    }
    result.unlisted[`${library}.so`] = [...exported.keys()]
      .filter((name) => !listed.has(name))
      .sort();
  }
  return result;
}

/** Returns each name, with its size if it is data. */
function listedSymbols(file: string, abi: string): Map<string, number | undefined> {
  const rows = readFileSync(file, "utf8").matchAll(/^(\w+) +(?:func|data:(\d+)) +(\S+)/gm);
  return new Map(
    [...rows]
      .filter(([, , , abis = ""]) => abis.split(",").includes(abi))
      .map(([, name = "", size]) => [name, size === undefined ? undefined : Number(size)]),
  );
}

function exportedSymbols(root: string, abi: string, name: string): Map<string, number> | undefined {
  const file = LIBRARY_FOLDERS[abi]
    ?.map((folder) => path.join(root, folder, name))
    .find(existsSync);
  if (file === undefined) return undefined;
  const symbols = examine(readElf(file)).symbols.filter(isExported);
  return new Map(symbols.map((symbol) => [symbol.name, symbol.size]));
}

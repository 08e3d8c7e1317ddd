import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { realPath } from "../../base/files/paths.js";

/** Options that may have a file's name joined to them. */
const JOINED = /^(@|-include-pch|--?include|--?imacros|-T)/;
const WORD = /(?:"[^"]*"|'[^']*'|\\.|[^\s"'\\])+/g;

/** The files that a compiler's flags name, also through files of flags, as seen from `folder`. */
export function filesInFlags(flags: readonly string[], folder: string): string[] {
  const files = new Set<string>();
  const words = [...flags];
  const find = (name: string): string[] => {
    const place = path.isAbsolute(name) ? name : `${folder}/${name}`;
    return isFile(place) ? [realPath(place)] : [];
  };
  const read = new Set<string>();
  for (const [index, word] of words.entries()) {
    if (/^-[DU]/.test(word)) continue;
    const pieces = [
      word,
      word.slice(word.indexOf("=") + 1),
      ...word.split(","),
      ...word.split(/[,=]/),
    ];
    const found = pieces.flatMap((piece) => [piece, piece.replace(JOINED, "")]).flatMap(find);
    const holdsFlags = /^(@|--config=)|,@/.test(word) || words[index - 1] === "--config";
    for (const file of found) {
      files.add(file);
      if (!holdsFlags || read.has(file)) continue;
      read.add(file);
      words.push(...wordsIn(readFileSync(file, "utf8")));
    }
  }
  return [...files, ...librariesIn(words).flatMap(find)];
}

function wordsIn(text: string): string[] {
  return (text.match(WORD) ?? []).map((word) =>
    word.replace(/"([^"]*)"|'([^']*)'|\\(.)/g, "$1$2$3"),
  );
}

/** Returns each path at which the linker would look for an -l in an -L. */
function librariesIn(words: readonly string[]): string[] {
  const valuesOf = (option: string): string[] =>
    words.flatMap((word, index) =>
      word.startsWith(option) ? [word.slice(option.length) || (words[index + 1] ?? "")] : [],
    );
  const names = valuesOf("-l").flatMap((name) =>
    name.startsWith(":") ? [name.slice(1)] : [`lib${name}.a`, `lib${name}.so`],
  );
  return valuesOf("-L").flatMap((folder) => names.map((name) => `${folder}/${name}`));
}

function isFile(place: string): boolean {
  try {
    return statSync(place, { throwIfNoEntry: false })?.isFile() ?? false;
  } catch {
    // Most flags are no path at all, and some are too long for one.
    return false;
  }
}

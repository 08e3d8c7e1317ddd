// Recipes and ports name files in the same ways. Each has a table that says, by a value's place in
// the file, which of these functions makes it absolute or checks it.
import { existsSync } from "node:fs";
import path from "node:path";
import type { KeyPath } from "../formats/yaml/lines.js";
import type { YamlFile } from "../formats/yaml/read.js";

export type Located = Pick<YamlFile<unknown>, "file" | "errorAt">;
export type Resolver = (text: string, yaml: Located, keys: KeyPath) => string;
/** Each pattern is matched against a value's keys, joined by slashes. */
export type Resolvers = readonly (readonly [place: RegExp, resolve: Resolver])[];

/** A file or folder that must exist, relative to the file that names it. */
export const resolveLocal: Resolver = (text, yaml, keys) => {
  const file = path.resolve(path.dirname(yaml.file), text);
  if (existsSync(file)) return file;
  throw yaml.errorAt(keys, `${file} does not exist`, "Paths are relative to this file.");
};

/** A path that must stay within a toolchain or a source. */
export const resolveInside: Resolver = (text, yaml, keys) => {
  const place = path.posix.normalize(text).replace(/(?<=.)\/$/, "");
  if (!/^(\/|\.\.(\/|$))/.test(place)) return place;
  throw yaml.errorAt(keys, `"${text}" leads outside`, "Give a relative path with no `..`.");
};

/** A mirror is a URL, a Debian source package, or a file near the one that names it. */
export const resolveMirror: Resolver = (text, { file }) =>
  /^(https?|apt-source):/i.test(text) ? text : path.resolve(path.dirname(file), text);

export function resolverAt(resolvers: Resolvers, place: string): Resolver {
  return resolvers.find(([pattern]) => pattern.test(place))?.[1] ?? ((text) => text);
}

/** Copies a tree of YAML values, with each scalar as `convert` gives it. */
export function mapScalars<T>(
  tree: T,
  convert: (value: unknown, keys: KeyPath) => unknown,
  convertKey: (key: string, keys: KeyPath) => string = (key) => key,
): T {
  const walk = (node: unknown, keys: KeyPath): unknown => {
    if (Array.isArray(node)) return node.map((item, index) => walk(item, [...keys, index]));
    if (typeof node !== "object" || node === null) return convert(node, keys);
    return Object.fromEntries(
      Object.entries(node).map(([key, value]) => [
        convertKey(key, keys),
        walk(value, [...keys, key]),
      ]),
    );
  };
  return walk(tree, []) as T;
}

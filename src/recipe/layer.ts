import { existsSync } from "node:fs";
import path from "node:path";
import { suggest } from "../errors/suggest.js";
import { findPass } from "../passes/locate.js";
import type { KeyPath } from "../yaml/lines.js";
import type { Layer } from "./chain.js";
import type { RecipeFile } from "./schema.js";
import { expand } from "./template.js";
import { unknownVariable } from "./variables.js";

type Role = "verbatim" | "local" | "inside" | "folder" | "mirror" | "pass" | "switch" | "text";

const COMPONENT = String.raw`(sysroot|passBuild|(components|steps)/[^/]+)`;

/** What a value means, by its place in the file. Anything else is plain text. */
const valueRoles: [RegExp, Role][] = [
  [/^(extends|description|vars\/.*|triple|abi|isa|prefix)$/, "verbatim"],
  [new RegExp(`^(${COMPONENT}/(run|options/.*)|requires/[^/]+/(program|file)/.*)$`), "verbatim"],
  [new RegExp(`^${COMPONENT}/(cmake|(inputs|copy)/.*)$`), "local"],
  [/^((shims|probes|patches)\/.*|cmake\/platform)$/, "local"],
  [new RegExp(`^${COMPONENT}/source/(cmake|paths/.*)$`), "inside"],
  [/^(symlinks|launchers|editPaths|run\/(libraries|systemLibraries))\/.*$/, "inside"],
  [/^ports\/libdir$/, "folder"],
  [/^sources\/.*\/mirrors\/\d+$/, "mirror"],
  [/^passes\/\d+$/, "pass"],
  [/^flags\/.*\/when$/, "switch"],
];

/** Mappings whose keys are places in the toolchain. */
const PLACE_KEYS = new RegExp(`^(symlinks|launchers|${COMPONENT}/copy)$`);

/** A path that must stay within a toolchain or a source. */
export function placeInside(text: string, file: Pick<Layer, "errorAt">, keys: KeyPath): string {
  const place = path.posix.normalize(text).replace(/(?<=.)\/$/, "");
  if (!/^(\/|\.\.(\/|$))/.test(place)) return place;
  throw file.errorAt(keys, `"${text}" leads outside`, "Give a relative path with no `..`.");
}

/** A mirror is a URL, a Debian source package, or a file near the recipe. */
export function resolveMirror(mirror: string, folder: string): string {
  return /^(https?|apt-source):/i.test(mirror) ? mirror : path.resolve(folder, mirror);
}

/**
 * Expands the variables of one file and makes its paths absolute. This precedes merging, while it
 * is still known which folder a path is relative to and which line an error belongs to.
 */
export function expandLayer(layer: Layer, variables: Record<string, string>): RecipeFile {
  const folder = path.dirname(layer.file);

  const convert = (written: string, role: Role, keys: KeyPath): string => {
    if (role === "verbatim") return written;
    const text = expand(written, (name) => {
      if (Object.hasOwn(variables, name)) return variables[name] ?? "";
      throw layer.errorAt(keys, unknownVariable(name), suggest(name, Object.keys(variables)));
    });
    if (/[\0\r\n]/.test(text)) throw layer.errorAt(keys, "this value must be one line of text");
    switch (role) {
      case "local": {
        const file = path.resolve(folder, text);
        if (existsSync(file)) return file;
        throw layer.errorAt(keys, `${file} does not exist`, "Paths are relative to this file.");
      }
      case "inside":
        return placeInside(text, layer, keys);
      case "folder":
        if (/^\w[\w.+-]*$/.test(text)) return text;
        throw layer.errorAt(keys, `"${text}" may have only letters, digits and . _ + -`);
      case "mirror":
        return resolveMirror(text, folder);
      case "pass":
        return findPass(text, folder, (message, hint) => layer.errorAt(keys, message, hint));
      case "switch":
        if (/^(true|false)$/i.test(text)) return text.toLowerCase();
        throw layer.errorAt(keys, `${written} must be true or false, not "${text}"`);
      case "text":
        return text;
    }
  };

  const walk = (node: unknown, keys: KeyPath): unknown => {
    const place = keys.join("/").replace(/^fromSource\//, "");
    const role = valueRoles.find(([pattern]) => pattern.test(place))?.[1] ?? "text";
    if (typeof node === "string" || role === "switch") return convert(String(node), role, keys);
    if (Array.isArray(node)) return node.map((item, index) => walk(item, [...keys, index]));
    if (typeof node !== "object" || node === null) return node;
    return Object.fromEntries(
      Object.entries(node).map(([key, value]) => [
        PLACE_KEYS.test(place) ? convert(key, "inside", [...keys, key]) : key,
        walk(value, [...keys, key]),
      ]),
    );
  };
  return walk(layer.value, []) as RecipeFile;
}

import path from "node:path";
import type { KeyPath } from "../formats/yaml/lines.js";
import type { ChainFile } from "./chain.js";
import { checkVariables } from "./names.js";
import { findPass } from "./pass-folders.js";
import {
  mapScalars,
  resolveInside,
  resolveLocal,
  resolveMirror,
  resolverAt,
  type Located,
  type Resolvers,
} from "./paths.js";
import type { RecipeFile } from "./schema.js";
import { expand } from "./template.js";

const COMPONENT = String.raw`(sysroot|passBuild|(components|steps)/[^/]+)`;

/** The values whose variables are expanded later, or not at all. */
const VERBATIM = [
  /^(extends|description|vars\/.*|triple|abi|isa|prefix)$/,
  new RegExp(`^(${COMPONENT}/(run|options/.*)|requires/[^/]+/(program|file)/.*)$`),
];
const SWITCH = /^flags\/.*\/when$/;

/** The mappings whose keys are places in the toolchain. */
const PLACE_KEYS = new RegExp(`^(symlinks|launchers|${COMPONENT}/copy)$`);

const resolvers: Resolvers = [
  [new RegExp(`^${COMPONENT}/(cmake|(inputs|copy)/.*)$`), resolveLocal],
  [/^((shims|probes|patches)\/.*|cmake\/platform)$/, resolveLocal],
  [new RegExp(`^${COMPONENT}/source/(cmake|paths/.*)$`), resolveInside],
  [/^(symlinks|launchers|editPaths|run\/(libraries|systemLibraries))\/.*$/, resolveInside],
  [/^ports\/libdir$/, checkFolderName],
  [/^sources\/.*\/mirrors\/\d+$/, resolveMirror],
  [/^passes\/\d+$/, resolvePass],
];

/**
 * Expands the variables of one file and makes its paths absolute. This precedes merging, while it
 * is still known which folder a path is relative to and which line an error belongs to.
 */
export function expandFile(yaml: ChainFile, variables: Record<string, string>): RecipeFile {
  const expanded = (written: string, keys: KeyPath): string => {
    checkVariables(written, Object.keys(variables), (message, hint) =>
      yaml.errorAt(keys, message, hint),
    );
    const text = expand(written, (name) => variables[name] ?? "");
    if (/[\0\r\n]/.test(text)) throw yaml.errorAt(keys, "this value must be one line of text");
    return text;
  };

  const convert = (value: unknown, keys: KeyPath): unknown => {
    const place = placeAt(keys);
    if (SWITCH.test(place)) {
      const text = expanded(String(value), keys);
      if (/^(true|false)$/i.test(text)) return text.toLowerCase();
      throw yaml.errorAt(keys, `${String(value)} must be true or false, not "${text}"`);
    }
    if (typeof value !== "string" || VERBATIM.some((each) => each.test(place))) return value;
    return resolverAt(resolvers, place)(expanded(value, keys), yaml, keys);
  };

  return mapScalars(yaml.value, convert, (key, parent) => {
    const keys = [...parent, key];
    return PLACE_KEYS.test(placeAt(parent)) ? resolveInside(expanded(key, keys), yaml, keys) : key;
  });
}

function placeAt(keys: KeyPath): string {
  return keys.join("/").replace(/^fromSource\//, "");
}

function checkFolderName(text: string, yaml: Located, keys: KeyPath): string {
  if (/^\w[\w.+-]*$/.test(text)) return text;
  throw yaml.errorAt(keys, `"${text}" may have only letters, digits and . _ + -`);
}

function resolvePass(text: string, yaml: Located, keys: KeyPath): string {
  return findPass(text, path.dirname(yaml.file), (message, hint) =>
    yaml.errorAt(keys, message, hint),
  );
}

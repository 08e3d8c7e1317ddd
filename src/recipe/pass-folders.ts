import { existsSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { packageRoot } from "../base/locations.js";
import { suggest } from "../base/suggest.js";

/** A pass's name is that of its folder, and stands in LLVM's pipelines. */
export const PASS_NAME = /^[A-Za-z][\w-]*$/;
export const PASS_NAME_RULE = "a pass's name is a letter, then letters, digits, - and _";

const shipped = path.join(packageRoot, "bitcode/passes");

/**
 * The folder that `reference` means, seen from `folder`. The user's own comes before a shipped one.
 */
export function findPass(
  reference: string,
  folder: string,
  errorOf: (message: string, hint: string) => Error,
): string {
  const parents = reference.includes("/") ? [folder] : [folder, shipped];
  const found = parents.map((parent) => path.resolve(parent, reference)).find(hasSources);
  if (found === undefined) {
    const known = parents.flatMap(passesIn);
    const hint = `${suggest(reference, known)}\n\`xtc pass new NAME\` starts one.`;
    throw errorOf(`there is no pass "${reference}": no such folder has a .cpp file`, hint);
  }
  if (PASS_NAME.test(path.basename(found))) return found;
  throw errorOf(`${found}: ${PASS_NAME_RULE}`, "Rename the folder.");
}

function passesIn(parent: string): string[] {
  return readdirSync(parent).filter((name) => existsSync(path.join(parent, name, `${name}.cpp`)));
}

function hasSources(folder: string): boolean {
  const isFolder = existsSync(folder) && statSync(folder).isDirectory();
  return isFolder && readdirSync(folder).some((name) => name.endsWith(".cpp"));
}

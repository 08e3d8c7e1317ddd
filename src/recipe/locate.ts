import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { packageRoot } from "../locations.js";

const YAML_FILE = /\.ya?ml$/i;

/** A reference is a path if it has a folder or an extension, and otherwise a shipped name. */
export function isPath(reference: string): boolean {
  return reference.includes("/") || YAML_FILE.test(reference);
}

/** Whether a file is xtc's own, and not the user's. */
export function isShipped(file: string): boolean {
  return file.startsWith(`${packageRoot}${path.sep}`);
}

export function recipeName(file: string): string {
  return path.basename(file).replace(YAML_FILE, "");
}

/** The files that can be named without a path: target recipes and the LLVM releases under them. */
export function shippedRecipes(): Map<string, string> {
  const files = ["recipes", "toolchains"].flatMap((folder) =>
    yamlFilesIn(path.join(packageRoot, folder)),
  );
  return new Map(files.map((file) => [recipeName(file), file]));
}

/** The file that a reference means, seen from `folder`, if there is one. */
export function findRecipe(reference: string, folder: string): string | undefined {
  if (!isPath(reference)) return shippedRecipes().get(reference);
  const file = path.resolve(folder, reference);
  return existsSync(file) ? file : undefined;
}

/** The YAML files that a mistyped reference may have meant, written as references. */
export function nearbyFiles(reference: string, folder: string): string[] {
  const parent = path.dirname(reference);
  return yamlFilesIn(path.resolve(folder, parent)).map((file) =>
    path.join(parent, path.basename(file)),
  );
}

export function yamlFilesIn(folder: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder).sort() : [];
  return names
    .filter((name) => YAML_FILE.test(name) && name !== "xtc.yaml")
    .map((name) => path.join(folder, name));
}

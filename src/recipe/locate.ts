import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { packageRoot } from "../base/locations.js";

export const YAML_FILE = /\.ya?ml$/i;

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

/** The YAML files of one kind that can be named without a path. */
class Shelf {
  /** Each folder is listed once, however many files name their neighbours. */
  private readonly listings = new Map<string, Map<string, string>>();

  /** With `hasNeighbours`, a name in one file means first the file of that name beside it. */
  constructor(
    private readonly folders: readonly string[],
    private readonly hasNeighbours: boolean,
  ) {}

  /** The files that xtc ships, by their names. */
  shipped(): Map<string, string> {
    return new Map(
      this.folders.flatMap((folder) => [...this.list(path.join(packageRoot, folder))]),
    );
  }

  /** The file that a reference means, on the command line or in the file `from`. */
  find(reference: string, from?: string): string | undefined {
    const folder = path.dirname(from ?? ".");
    if (isPath(reference)) return [path.resolve(folder, reference)].find(existsSync);
    const neighbour =
      this.hasNeighbours && from !== undefined ? this.list(folder).get(reference) : undefined;
    return neighbour ?? this.shipped().get(reference);
  }

  /** What a mistyped reference may have meant. */
  candidates(reference: string, from?: string): string[] {
    return [...this.shipped().keys(), ...nearbyFiles(reference, path.dirname(from ?? "."))];
  }

  private list(folder: string): Map<string, string> {
    const known = this.listings.get(folder);
    if (known) return known;
    const files = new Map<string, string>();
    for (const file of yamlFilesIn(folder)) {
      if (!files.has(recipeName(file))) files.set(recipeName(file), file);
    }
    this.listings.set(folder, files);
    return files;
  }
}

/** The recipes, and the LLVM releases that they extend. */
export const recipeShelf = new Shelf(["recipes", "toolchains"], false);
export const portShelf = new Shelf(["recipes/ports"], true);

/** The YAML files that a mistyped reference may have meant, written as references. */
function nearbyFiles(reference: string, folder: string): string[] {
  const parent = path.dirname(reference);
  return yamlFilesIn(path.resolve(folder, parent)).map((file) =>
    path.join(parent, path.basename(file)),
  );
}

function yamlFilesIn(folder: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder).sort() : [];
  return names
    .filter((name) => YAML_FILE.test(name) && name !== "xtc.yaml")
    .map((name) => path.join(folder, name));
}

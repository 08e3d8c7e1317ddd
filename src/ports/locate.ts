import { existsSync } from "node:fs";
import path from "node:path";
import { packageRoot } from "../locations.js";
import { isPath, nearbyFiles, recipeName, yamlFilesIn } from "../recipe/locate.js";

const SHIPPED = path.join(packageRoot, "recipes/ports");

export function shippedPorts(): Map<string, string> {
  return new Map(yamlFilesIn(SHIPPED).map((file) => [recipeName(file), file]));
}

/** The file that a reference means. Seen from another port, a name is first that of a neighbour. */
export function findPort(reference: string, from?: string): string | undefined {
  const folder = from === undefined ? "." : path.dirname(from);
  if (isPath(reference)) return [path.resolve(folder, reference)].find(existsSync);
  const neighbours = from === undefined ? [] : yamlFilesIn(folder);
  return neighbours.find((file) => recipeName(file) === reference) ?? shippedPorts().get(reference);
}

/** What a mistyped reference may have meant. */
export function knownPorts(reference: string, from?: string): string[] {
  const folder = from === undefined ? "." : path.dirname(from);
  return [...shippedPorts().keys(), ...nearbyFiles(reference, folder)];
}

import { existsSync } from "node:fs";
import path from "node:path";
import { packageRoot } from "../locations.js";
import { isPath, nearbyFiles, recipeName, yamlFilesIn } from "../recipe/locate.js";

const SHIPPED = path.join(packageRoot, "recipes/ports");

const folders = new Map<string, Map<string, string>>();

export function shippedPorts(): Map<string, string> {
  return portsIn(SHIPPED);
}

/** The file that a reference means. Seen from another port, a name is first that of a neighbour. */
export function findPort(reference: string, from?: string): string | undefined {
  const folder = from === undefined ? "." : path.dirname(from);
  if (isPath(reference)) return [path.resolve(folder, reference)].find(existsSync);
  const neighbour = from === undefined ? undefined : portsIn(folder).get(reference);
  return neighbour ?? shippedPorts().get(reference);
}

/** What a mistyped reference may have meant. */
export function knownPorts(reference: string, from?: string): string[] {
  const folder = from === undefined ? "." : path.dirname(from);
  return [...shippedPorts().keys(), ...nearbyFiles(reference, folder)];
}

/** Each folder is listed once, however many ports name their neighbours. */
function portsIn(folder: string): Map<string, string> {
  const known = folders.get(folder);
  if (known) return known;
  const ports = new Map<string, string>();
  for (const file of yamlFilesIn(folder)) {
    if (!ports.has(recipeName(file))) ports.set(recipeName(file), file);
  }
  folders.set(folder, ports);
  return ports;
}

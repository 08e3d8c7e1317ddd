import { existsSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { UsageError } from "../../base/errors.js";
import { suggest } from "../../base/suggest.js";
import type { Recipe } from "../../recipe/recipe.js";
import { EXPECTED_FILE, loadProbe, PROBE_FILE, probeName, type Probe } from "./probe.js";

/** A recipe's probes, or those that one of the patterns picks. */
export function findProbes(
  { probes, variables }: Pick<Recipe, "probes" | "variables">,
  patterns: readonly string[] = [],
): Probe[] {
  const picks = (folder: string): boolean =>
    patterns.length === 0 || patterns.some((pattern) => matches(probeName(folder), pattern));
  return probeFolders(probes)
    .filter(picks)
    .map((folder) => loadProbe(folder, variables));
}

/** A hint for patterns that picked nothing. */
export function nearestProbe(groups: readonly string[], pattern: string): string {
  return suggest(pattern, probeFolders(groups).map(probeName));
}

export function probeFolders(groups: readonly string[]): string[] {
  return [...new Set(groups)].flatMap((group) => {
    if (!statSync(group, { throwIfNoEntry: false })?.isDirectory()) {
      throw new UsageError("no-such-file", `${group}: no such folder of probes`);
    }
    if (isProbe(group)) return [group];
    const folders = readdirSync(group).map((name) => path.join(group, name));
    return folders.sort().filter(isProbe);
  });
}

// Either file marks a probe, so that misnaming the other is an error and not a silent omission.
function isProbe(folder: string): boolean {
  return [PROBE_FILE, EXPECTED_FILE].some((file) => existsSync(path.join(folder, file)));
}

/** Whether the name holds the pattern, in which * stands for anything. */
function matches(name: string, pattern: string): boolean {
  const literals = pattern.split("*").map((literal) => literal.replace(/\W/g, "\\$&"));
  return new RegExp(literals.join(".*")).test(name);
}

import path from "node:path";
import { digestValue } from "../../base/files/digest.js";
import { filesExpectedBy, type Patch } from "../../formats/patch/file.js";
import type { ComponentSource, Recipe } from "../../recipe/recipe.js";
import { PATCH_REQUIREMENTS, unpackRequirements } from "../../recipe/requirements.js";
import type { Archive } from "../../recipe/schema.js";
import type { Step } from "../steps/step.js";
import { patchTask, unpackTask } from "./tasks.js";

/** Some folders of a source, patched. */
export interface Part {
  name: string;
  from: string;
  paths: string[];
  patches: Patch[];
}

export function partOf(
  name: string,
  { from, paths }: Pick<ComponentSource, "from" | "paths">,
  patches: Patch[],
): Part {
  return { name, from, paths: pathsFor(paths.length > 0 ? paths : ["."], patches), patches };
}

/**
 * Returns, by each part's name, the step that makes it. An archive is unpacked once for all of
 * them. That step's key is in no other, so that a wider need of one component rebuilds nothing
 * else.
 */
export function planSources(sources: Recipe["sources"], all: readonly Part[]): Map<string, Step> {
  const steps = new Map<string, Step>();
  for (const [from, { archives }] of Object.entries(sources)) {
    const release = releaseOf(archives);
    const parts = all.filter((part) => part.from === from);
    const allPaths = outermost(parts.flatMap(({ paths }) => paths));
    const unpacked: Step = {
      name: `unpack ${from}`,
      key: digestValue({ release, allPaths }),
      needs: [],
      requires: unpackRequirements(archives),
      task: unpackTask({ archives, paths: allPaths }),
    };
    for (const { name, paths, patches } of parts) {
      steps.set(name, {
        name: `patch ${name}`,
        key: digestValue({ release, paths, patches: patches.map(({ text }) => text) }),
        needs: [unpacked],
        requires: PATCH_REQUIREMENTS,
        task: patchTask({ unpacked, paths, patches }),
      });
    }
  }
  return steps;
}

/** A source counts as its release, whichever of the archives was fetched. */
export function releaseOf(archives: readonly Archive[]): string[] {
  return archives.map(({ sha256, root }) => `${sha256.toLowerCase()} ${root}`).sort();
}

/**
 * A patch may reach beyond `stated`. Its file then comes with the folder, for the headers there.
 */
export function pathsFor(stated: readonly string[], patches: readonly Patch[]): string[] {
  const beyond = filesExpectedBy(patches)
    .filter((file) => !stated.some((folder) => holds(folder, file)))
    .map((file) => (file.includes("/") ? path.posix.dirname(file) : file));
  return outermost([...stated, ...beyond]);
}

function outermost(paths: readonly string[]): string[] {
  const distinct = [...new Set(paths)].sort();
  return distinct.filter(
    (inner) => !distinct.some((outer) => outer !== inner && holds(outer, inner)),
  );
}

export function holds(outer: string, inner: string): boolean {
  return outer === "." || `${inner}/`.startsWith(`${outer}/`);
}

import path from "node:path";
import type { Component, ComponentSource, Recipe } from "../recipe/recipe.js";
import { PATCH_REQUIREMENTS, UNPACK_REQUIREMENTS } from "../requirements/built-in.js";
import { filesExpectedBy, type Patch } from "../sources/patch-file.js";
import { digestValue } from "../store/digest.js";
import type { Step } from "./step.js";

export interface SourceInputs {
  patch(file: string): Patch;
}

/**
 * For each component that has a source, the step that makes its patched part of it. An archive is
 * unpacked once for all of them. That step's key is in no other, so that a wider need of one
 * component rebuilds nothing else.
 */
export function planSources(
  recipe: Pick<Recipe, "sources">,
  components: readonly Pick<Component, "name" | "source">[],
  inputs: SourceInputs,
): Map<string, Step> {
  const steps = new Map<string, Step>();
  for (const [from, { archives }] of Object.entries(recipe.sources)) {
    // A source counts as its release, whichever of the archives was fetched.
    const release = archives.map(({ sha256, root }) => `${sha256.toLowerCase()} ${root}`).sort();
    const parts = components.flatMap(({ name, source }) =>
      source?.from === from ? [{ name, ...partOf(source, inputs) }] : [],
    );
    const allPaths = outermost(parts.flatMap(({ paths }) => paths));
    const unpacked: Step = {
      name: `unpack ${from}`,
      key: digestValue({ release, allPaths }),
      needs: [],
      requires: UNPACK_REQUIREMENTS,
      task: { kind: "unpack", archives, paths: allPaths },
    };
    for (const { name, paths, patches } of parts) {
      steps.set(name, {
        name: `patch ${name}`,
        key: digestValue({ release, paths, patches: patches.map(({ text }) => text) }),
        needs: [unpacked],
        requires: PATCH_REQUIREMENTS,
        task: { kind: "patch", unpacked, paths, patches },
      });
    }
  }
  return steps;
}

/** A patch may reach beyond `paths`. Its file then comes with the folder, for the headers there. */
function partOf(
  source: ComponentSource,
  inputs: SourceInputs,
): { paths: string[]; patches: Patch[] } {
  const patches = source.patches.map((file) => inputs.patch(file));
  const stated = source.paths.length > 0 ? source.paths : ["."];
  const beyond = filesExpectedBy(patches)
    .filter((file) => !stated.some((folder) => holds(folder, file)))
    .map((file) => (file.includes("/") ? path.posix.dirname(file) : file));
  return { paths: outermost([...stated, ...beyond]), patches };
}

function outermost(paths: readonly string[]): string[] {
  const distinct = [...new Set(paths)].sort();
  return distinct.filter(
    (inner) => !distinct.some((outer) => outer !== inner && holds(outer, inner)),
  );
}

function holds(outer: string, inner: string): boolean {
  return outer === "." || `${inner}/`.startsWith(`${outer}/`);
}

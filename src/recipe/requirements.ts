import type { Component } from "./recipe.js";
import type { Archive, Requirement } from "./schema.js";

export function program(name: string, purpose: string, debianName = name): Requirement {
  return { purpose, program: [name], apt: [debianName], brew: [name], conda: [name] };
}

/** The programs that xtc itself starts. They underlie every recipe's `requires`. */
export const BUILT_IN_REQUIREMENTS: Record<string, Requirement> = {
  cmake: program("cmake", "configures components"),
  ninja: program("ninja", "builds components", "ninja-build"),
  git: program("git", "applies patches"),
  tar: program("tar", "unpacks sources"),
  xz: program("xz", "unpacks sources", "xz-utils"),
  bash: program("bash", "runs the recipe's scripts"),
  ps: { purpose: "finds what a killed build left running", file: ["/bin/ps"], apt: ["procps"] },
};

export const PATCH_REQUIREMENTS = ["git"];

export function isZip({ mirrors }: Archive): boolean {
  return mirrors.some((mirror) => /\.zip$/i.test(mirror));
}

/** GNU tar reads no zip file, and CMake's own tar does. */
export function unpackRequirements(archives: readonly Archive[]): string[] {
  return ["tar", "xz", ...(archives.some(isZip) ? ["cmake"] : [])];
}

const actionRequirements = { cmake: ["cmake", "ninja"], script: ["bash"], copy: [] };

/** What the build machine must have for a component's own step. */
export function requirementsOf({ action, requires }: Component): string[] {
  return [...actionRequirements[action.kind], ...requires];
}

import { UsageError } from "../base/errors.js";
import type { Component, Recipe } from "./recipe.js";
import { findSysroot } from "./sysroots.js";

/** The recipe with one of the user's sysroots in place of the component that makes its own. */
export function withStoredSysroot(recipe: Recipe, name: string): Recipe {
  const { folder, digest, abis } = findSysroot(name);
  const own = recipe.components.find((component) => component.name === "sysroot");
  if (!own) {
    throw new UsageError(
      "not-offered",
      `${recipe.name} has no "sysroot" for --sysroot ${name} to replace`,
    );
  }
  if (!abis.some((abi) => abi === recipe.abi)) {
    throw new UsageError(
      "incomplete-sysroot",
      `the sysroot ${name} has no ${recipe.abi} files, as ${recipe.name} needs`,
      {
        hint: `It has those for ${abis.join(" and ")}. \`xtc list\` shows each recipe's ABI.`,
      },
    );
  }
  const stored: Component = {
    ...own,
    requires: [],
    inputs: {},
    source: undefined,
    action: { kind: "copy", copies: [{ from: folder, to: "sysroot", digest }] },
  };
  return { ...recipe, components: recipe.components.map((each) => (each === own ? stored : each)) };
}

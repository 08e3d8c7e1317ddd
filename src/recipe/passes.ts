import path from "node:path";
import { blame, type Chain } from "./chain.js";
import { merge } from "./merge.js";
import type { ComponentFile, RecipeFile } from "./schema.js";

export function passComponent(folder: string): string {
  return `pass-${path.basename(folder)}`;
}

/** Where a pass's plugin is, within its component and within a toolchain. */
export function pluginPlace(folder: string): string {
  return `lib/passes/${path.basename(folder)}.so`;
}

/** Turns each pass into a component, and a flag that loads it. */
export function withPasses(chain: Chain, merged: RecipeFile, passes: string[]): RecipeFile {
  const folders = [...new Set(passes)];
  if (folders.length === 0) return merged;
  const { passBuild } = merged;
  if (!passBuild) {
    const hint = "Extend a recipe that has it, such as llvm-19.1.7.";
    throw blame(chain, { keys: ["passes"] }, 'no "passBuild" says how a pass is built', hint);
  }
  const components: Record<string, ComponentFile> = {};
  for (const pass of folders) {
    const name = passComponent(pass);
    if (name in components) {
      const message = `two passes are called ${path.basename(pass)}`;
      throw blame(chain, { keys: ["passes"] }, message, `Rename ${pass}.`);
    }
    components[name] = merge<ComponentFile>(passBuild, { for: "host", inputs: { pass } });
  }
  const finished = folders.map((pass) => `-fpass-plugin=<CFGDIR>/../${pluginPlace(pass)}`);
  return merge(merged, { components, flags: { finished } });
}

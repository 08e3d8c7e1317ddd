import { findRequirements } from "../../engine/requirements/find.js";
import {
  hasApt,
  installCommands,
  installWithApt,
  type Packages,
} from "../../engine/requirements/install.js";
import { irixRecipes } from "../../irix/recipes.js";
import { loadRecipe } from "../../recipe/load.js";
import type { Recipe } from "../../recipe/recipe.js";
import { selectWith } from "../../recipe/selection.js";
import { fromSourceCommands } from "../../toolchain/built/build.js";

export interface DoctorOptions {
  install?: boolean;
  fromSource?: boolean;
}

export interface Examination {
  ok: boolean;
  requirements: CheckedRequirement[];
  /** The commands, any one of which installs what is missing. */
  commands: string[][];
  /** The builds from source that would need less. */
  fallbacks: string[];
}

export interface CheckedRequirement extends Packages {
  name: string;
  purpose: string;
  ok: boolean;
  /** Where it is, or what is wrong. */
  detail: string;
}

/** Looks for what the recipes need of this machine. */
export async function doctor(
  names: readonly string[],
  { install, fromSource = false }: DoctorOptions,
  signal: AbortSignal,
): Promise<Examination> {
  // The other recipes need gigabytes of packages, so they must be asked for.
  const chosen = names.length > 0 ? names : irixRecipes().map(({ name }) => name);
  const recipes = chosen.map((name) => loadRecipe(selectWith(name, { fromSource })));
  let needs = await examine(recipes);
  const packages = needs.flatMap(({ ok, apt }) => (ok ? [] : apt));
  if (install && packages.length > 0 && (await hasApt())) {
    await installWithApt([...new Set(packages)], signal);
    needs = await examine(recipes);
  }

  const missing = needs.filter(({ ok }) => !ok);
  const commands = await installCommands(missing);
  const lacking = missing.map(({ name }) => name);
  const fallbacks = recipes.flatMap((recipe) => fromSourceCommands(recipe, lacking));
  return { ok: missing.length === 0, requirements: needs, commands, fallbacks };
}

/** Returns each distinct requirement once, however many recipes share it. */
async function examine(recipes: readonly Recipe[]): Promise<CheckedRequirement[]> {
  const needs = new Map<string, CheckedRequirement>();
  for (const recipe of recipes) {
    const findings = await findRequirements(recipe, Object.keys(recipe.requires));
    for (const [name, requirement] of Object.entries(recipe.requires)) {
      const { purpose, apt = [], brew = [], conda = [] } = requirement;
      const finding = findings.get(name) ?? { problem: "" };
      const detail = finding.path === undefined ? finding.problem : finding.path;
      const need = { name, purpose, ok: finding.path !== undefined, detail, apt, brew, conda };
      needs.set(JSON.stringify(need), need);
    }
  }
  return [...needs.values()];
}

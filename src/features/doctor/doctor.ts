import { findRequirements, requirementIn } from "../../engine/requirements/find.js";
import {
  canUseApt,
  installCommands,
  installWithApt,
  type Packages,
} from "../../engine/requirements/install.js";
import { irixRecipes } from "../../irix/recipes.js";
import { loadRecipe } from "../../recipe/load.js";
import type { Recipe } from "../../recipe/recipe.js";
import type { Requirement } from "../../recipe/schema.js";
import { selectWith } from "../../recipe/selection.js";
import { parseTemplate } from "../../recipe/template.js";
import { fromSourceCommands } from "../../toolchain/built/build.js";

export interface DoctorOptions {
  install?: boolean;
  /** Installs into XTC_HOME, with no root. */
  user?: boolean;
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
  { install, user, fromSource = false }: DoctorOptions,
  signal: AbortSignal,
): Promise<Examination> {
  // The other recipes need gigabytes of packages, so they must be asked for.
  const chosen = names.length > 0 ? names : irixRecipes().map(({ name }) => name);
  const recipes = chosen.map((name) => loadRecipe(selectWith(name, { fromSource })));
  let needs = await examine(recipes);
  const packages = needs.flatMap(({ ok, apt }) => (ok ? [] : apt));
  const hasRoot = !user && needs.some(({ ok }) => !ok) && (await canUseApt());
  if (install && hasRoot && packages.length > 0) {
    await installWithApt([...new Set(packages)], signal);
    needs = await examine(recipes);
  } else if (needs.some(({ ok }) => !ok) && (user || (install && !hasRoot && (await hasConda())))) {
    await installForUser(recipes, signal);
    needs = await examine(recipes);
  }

  const missing = needs.filter(({ ok }) => !ok);
  const commands = await installCommands(missing);
  if (!hasRoot && !user && missing.length > 0) {
    commands.unshift([
      "xtc",
      "doctor",
      ...names,
      ...(fromSource ? ["--from-source"] : []),
      "--user",
    ]);
  }
  const lacking = missing.map(({ name }) => name);
  const fallbacks = recipes.flatMap((recipe) => fromSourceCommands(recipe, lacking));
  return { ok: missing.length === 0, requirements: needs, commands, fallbacks };
}

async function hasConda(): Promise<boolean> {
  return (await import("./user.js")).findManager() !== undefined;
}

async function installForUser(recipes: readonly Recipe[], signal: AbortSignal): Promise<void> {
  const { installWithConda, unpackDebs } = await import("./user.js");
  const wanted: [string, Requirement][] = [];
  for (const recipe of recipes) {
    const findings = await findRequirements(recipe, Object.keys(recipe.requires));
    const isMissing = (name: string | undefined): boolean =>
      name !== undefined && findings.get(name)?.path === undefined;
    // What is first looked for beside a missing one must come with it: conda's LLVM needs conda's zlib.
    const goesWithMissing = ({ file = [], program = [] }: Requirement): boolean =>
      parseTemplate([...file, ...program][0] ?? "")
        .names.map(requirementIn)
        .some(isMissing);
    wanted.push(
      ...Object.entries(recipe.requires).filter(
        ([name, each]) => isMissing(name) || goesWithMissing(each),
      ),
    );
  }
  const packages = new Set(wanted.flatMap(([, { conda = [] }]) => conda));
  if (packages.size > 0) await installWithConda([...packages], signal);
  for (const [name, { conda, debs }] of wanted)
    if (debs && !conda) await unpackDebs(name, debs, signal);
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

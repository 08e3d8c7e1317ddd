import { formatTable, printJson } from "../commands/output.js";
import { shellQuote } from "../process/shell.js";
import { loadRecipe, selectWith, shippedTargets } from "../recipe/load.js";
import type { Recipe } from "../recipe/recipe.js";
import { fromSourceCommands } from "../toolchain/build.js";
import { findRequirements } from "./find.js";
import { hasApt, installCommands, installWithApt, type Packages } from "./install.js";

export interface DoctorOptions {
  install?: boolean;
  fromSource?: boolean;
  json?: boolean;
}

interface Need extends Packages {
  name: string;
  purpose: string;
  ok: boolean;
  /** Where it is, or what is wrong. */
  detail: string;
}

/** Prints what the recipes need of this machine, and returns whether it has all of that. */
export async function doctor(
  names: readonly string[],
  { install, json, fromSource = false }: DoctorOptions,
  signal: AbortSignal,
): Promise<boolean> {
  const chosen = names.length > 0 ? names : shippedTargets().filter(isUsual);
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
  const ok = missing.length === 0;
  if (json) {
    printJson({ ok, requirements: needs, commands, fallbacks });
    return ok;
  }
  const row = (need: Need): string[] =>
    need.ok
      ? ["ok", need.name, need.detail]
      : ["MISSING", need.name, `${need.detail} (${need.purpose})`];
  console.log(formatTable(needs.map(row)));
  if (commands.length > 0) {
    console.log(`\nTo install${commands.length > 1 ? ", run one of these" : ""}:`);
    for (const command of commands) console.log(`  ${command.map(shellQuote).join(" ")}`);
  }
  if (fallbacks.length > 0) {
    console.log("\nOr build all of LLVM, which takes far longer but needs none installed:");
    for (const command of fallbacks) console.log(`  ${command}`);
  }
  return ok;
}

/** The other recipes need gigabytes of packages, so they must be asked for. */
function isUsual(recipe: string): boolean {
  return recipe.startsWith("irix-");
}

export async function doctorHost(
  host: string,
  { json }: DoctorOptions,
  signal: AbortSignal,
): Promise<boolean> {
  const { diagnoseHost } = await import("../hosts/diagnose.js");
  const steps = await diagnoseHost(host, { signal });
  const ok = steps.every((step) => step.ok);
  if (json) printJson({ ok, host, steps });
  else {
    console.log(
      formatTable(steps.map((each) => [each.ok ? "ok" : "FAILED", each.step, each.detail])),
    );
    for (const { hint } of steps) if (hint !== undefined) console.log(`\n${hint}`);
  }
  return ok;
}

/** Each distinct need once, however many recipes share it. */
async function examine(recipes: readonly Recipe[]): Promise<Need[]> {
  const needs = new Map<string, Need>();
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

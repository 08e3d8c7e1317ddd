import { existsSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import { UsageError, WorkError } from "../../base/errors.js";
import { checkOutput, writeOutput } from "../../base/files/output.js";
import { readYaml } from "../../formats/yaml/read.js";
import { versionKey } from "../../formats/yaml/version.js";
import type { Recipe } from "../../recipe/recipe.js";
import { requirementsOf } from "../../recipe/requirements.js";
import { selectWith, type Selection } from "../../recipe/selection.js";
import { demandFor } from "../../toolchain/built/build.js";
import { refuseOutputOnRecipes } from "../../toolchain/inputs/recipe.js";
import type { Inputs } from "../../toolchain/plan/manifest.js";
import { planToolchain, type Plan } from "../../toolchain/plan/planned.js";
import { componentsFor } from "../../toolchain/plan/steps.js";
import { selectionWords, toolchainLabel } from "../../toolchain/toolchain.js";
import { describeDifference, differences, type Difference } from "../diff/compare.js";

const LOCK_VERSION = 1;
const MAX_LOCK_MEBIBYTES = 16;

const values = z.record(z.string(), z.string());
const lockSchema = z.strictObject({
  version: versionKey(LOCK_VERSION),
  toolchains: z.array(
    z.strictObject({
      recipe: z.string(),
      set: values.optional(),
      sysroot: z.string().optional(),
      fromSource: z.boolean().optional(),
      inputs: values,
    }),
  ),
});

export interface Locked {
  selection: Selection;
  inputs: Inputs;
}

export function readLock(file: string): Locked[] {
  if (!existsSync(file)) return [];
  const { toolchains } = readYaml(file, lockSchema, MAX_LOCK_MEBIBYTES).value;
  return toolchains.map(({ recipe, set = {}, sysroot, fromSource = false, inputs }) => {
    const reference = recipe.startsWith(".") ? path.resolve(path.dirname(file), recipe) : recipe;
    const options = { set, fromSource, ...(sysroot !== undefined && { sysroot }) };
    return { selection: selectWith(reference, options), inputs };
  });
}

/** Records the inputs of these recipes, and keeps the file's others. Returns what has changed. */
export async function updateLock(
  file: string,
  recipes: readonly Recipe[],
): Promise<Difference[][]> {
  checkOutput("--lock-file", file);
  refuseOutputOnRecipes("--lock-file", file, recipes);
  const entries = readLock(file);
  const changes: Difference[][] = [];
  for (const recipe of recipes) {
    await demandFor(recipe, recipe.name, componentsFor(recipe).flatMap(requirementsOf));
    const { inputs } = withoutEdits(await planToolchain(recipe), "locked");
    const entry = entryFor(entries, recipe);
    changes.push(differences(entry?.inputs ?? {}, inputs));
    if (entry) entry.inputs = inputs;
    else entries.push({ selection: recipe.selection, inputs });
  }
  const toolchains = entries.map(({ selection: { recipe, settings, ...rest }, inputs }) => ({
    recipe: path.isAbsolute(recipe) ? `./${path.relative(path.dirname(file), recipe)}` : recipe,
    ...(Object.keys(settings).length > 0 && { set: settings }),
    ...rest,
    inputs,
  }));
  const text = `${JSON.stringify({ version: LOCK_VERSION, toolchains }, null, 2)}\n`;
  await writeOutput(file, text);
  return changes;
}

export function checkLock(file: string, recipe: Recipe, inputs: Inputs): void {
  const command = `xtc lock ${selectionWords(recipe.selection)}`;
  const label = toolchainLabel(recipe);
  const entry = entryFor(readLock(file), recipe);
  if (!entry) {
    const problem = existsSync(file) ? `it has no entry for ${label}` : "no such file";
    throw new UsageError("lock-mismatch", `${file}: ${problem}`, { hint: `Run: ${command}` });
  }
  const drift = differences(entry.inputs, inputs).map(describeDifference);
  if (drift.length === 0) return;
  throw new WorkError(
    "lock-mismatch",
    [`the inputs of ${label} are not those of ${file}:`, ...drift].join("\n  "),
    {
      hint: `Put them back, or accept them with: ${command}`,
    },
  );
}

/** Nobody else could build what a work tree holds. `use` ends the sentence "it cannot be". */
export function withoutEdits(plan: Plan, use: string): Plan {
  const [edit] = plan.edits;
  if (!edit) return plan;
  throw new WorkError(
    "unsaved-work",
    `${edit.tree} has changes that are not saved, so they cannot be ${use}`,
    {
      hint: `Run: xtc patch save ${edit.series}`,
    },
  );
}

function entryFor(entries: readonly Locked[], { selection }: Recipe): Locked | undefined {
  return entries.find((entry) => selectionWords(entry.selection) === selectionWords(selection));
}

import { rmSync } from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { WorkError } from "../../base/errors.js";
import { warn } from "../../base/events.js";
import { xtcHome } from "../../base/locations.js";
import { stepsFor, type Step } from "../../engine/steps/step.js";
import { entryName } from "../../engine/store/layout.js";
import { loadRecipe } from "../../recipe/load.js";
import type { Recipe } from "../../recipe/recipe.js";
import { planHere } from "../plan/planned.js";
import { buildCommand, shortcutOf, toolchainLabel } from "../toolchain.js";
import { damageOf } from "./contents.js";
import { RECORD_VERSION, type BuildRecord, type PortRecord } from "./record.js";
import { recordOf, selectionKey } from "./registry.js";
import { reportDamage } from "./whole.js";

/** One build of a recipe. */
export interface Build {
  recipe: Recipe;
  goal: Step;
  /** Keeps the ports that an earlier build made. */
  quick?: boolean | undefined;
}

/** The toolchain's record, if it and its folder are already those of this build. */
export function currentRecord(build: Build): BuildRecord | undefined {
  const record = recordOf(build.recipe.selection);
  const isSame = record && isDeepStrictEqual(record, recordFor(build, record));
  return isSame && damageOf(record).length === 0 ? record : undefined;
}

/** Makes a build that is in the store the one that the toolchain's folder holds. */
export async function adoptBuild(build: Build, signal: AbortSignal): Promise<BuildRecord> {
  const { updateToolchain } = await import("./update.js");
  const { adoptPorts } = await import("./migrate.js");
  return updateToolchain(build.recipe.selection, signal, async (earlier) => {
    if (!earlier) return recordFor(build, undefined);
    const isMoving = earlier.folder !== folderFor(build.recipe);
    const ports = isMoving ? await adoptPorts(earlier) : earlier.ports;
    const record = recordFor(build, { ...earlier, ports });
    if (record.entry === earlier.entry) reportDamage(earlier);
    else {
      await refuseStepBack(build, earlier);
      reportKept(record.ports);
      // The simulator may have changed with the recipe. The next run finds out.
      rmSync(shortcutOf({ prefix: folderOf(build.recipe) }), { force: true });
    }
    return record;
  });
}

function recordFor({ recipe, goal, quick }: Build, earlier: BuildRecord | undefined): BuildRecord {
  const { name, selection, triple, abi, isa, run, ports } = recipe;
  const entry = entryName(goal);
  const isStale = ({ builtWith, reference }: PortRecord): boolean =>
    !quick && builtWith !== entry && reference !== undefined;
  const toolchain = { name, selection, triple, abi, isa, run, ports };
  return {
    version: RECORD_VERSION,
    builtAt: earlier?.entry === entry ? earlier.builtAt : new Date().toISOString(),
    // As it will be read back, with no key that is undefined.
    toolchain: JSON.parse(JSON.stringify(toolchain)) as typeof toolchain,
    folder: folderFor(recipe),
    entry,
    steps: stepsFor(goal).map(entryName),
    simulator: earlier?.simulator ?? [],
    ports: (earlier?.ports ?? []).map((port) =>
      isStale(port) ? { ...port, pending: true } : port,
    ),
  };
}

export function folderOf(recipe: Recipe): string {
  return path.join(xtcHome(), folderFor(recipe));
}

function folderFor({ name, selection }: Recipe): string {
  return `toolchains/${entryName({ name, key: selectionKey(selection) })}`;
}

/** A slow build of the old recipe must not undo a quicker one of the new. */
async function refuseStepBack({ recipe, goal, quick }: Build, earlier: BuildRecord): Promise<void> {
  if (Date.parse(earlier.builtAt) < performance.timeOrigin) return;
  if ((await planHere(loadRecipe(recipe.selection), { quick })).key === goal.key) return;
  throw overtakenError(recipe);
}

export function overtakenError(recipe: Recipe): WorkError {
  return new WorkError(
    "input-changed",
    `${toolchainLabel(recipe)} has changed, and another xtc has built it`,
    {
      hint: `To be sure that it is up to date, run: ${buildCommand(recipe.selection)}`,
    },
  );
}

function reportKept(ports: readonly PortRecord[]): void {
  for (const { name } of ports.filter(({ reference }) => reference === undefined)) {
    warn(`${name} stays as an earlier toolchain built it; to build it again, run: xtc port FILE`);
  }
}

import path from "node:path";
import { Digests } from "../../base/files/digest.js";
import { canRunDirectly, runnerEnvironment } from "../../catalog/lend.js";
import { hasRules } from "../../catalog/loaders.js";
import { demand } from "../../engine/requirements/demand.js";
import { findRequirements, type Findings, type Searches } from "../../engine/requirements/find.js";
import { realiseSteps, type BuildOptions } from "../../engine/steps/realise.js";
import type { Goals } from "../../engine/steps/step.js";
import { entryName, outputOf } from "../../engine/store/layout.js";
import { readPatch } from "../../formats/patch/file.js";
import type { FileReport } from "../../irix/check/check.js";
import { checkTree } from "../../irix/check/tree.js";
import { portShelf, recipeName } from "../../recipe/locate.js";
import { folderOf, type Build } from "../../toolchain/built/adopt.js";
import { demandFor } from "../../toolchain/built/build.js";
import type { PortRecord } from "../../toolchain/built/record.js";
import { planComponent } from "../../toolchain/plan/planned.js";
import { libdirOf, type Toolchain } from "../../toolchain/toolchain.js";
import { portEdits } from "./edits.js";
import { PortPlanner } from "./plan.js";
import { withNeeds, type Port } from "./port.js";
import { isPortStep, type PortStep } from "./task.js";

/** A planner for these ports and their needs, with this machine's files and tools. */
export async function plannerFor(
  { recipe, goal }: Build,
  ports: Port[],
  tested: readonly Port[] = [],
): Promise<PortPlanner> {
  const searches: Searches = new Map();
  const findings = new Map<Port, Findings>();
  for (const port of withNeeds(ports)) {
    const names = [...port.uses, ...((tested.includes(port) && port.test?.uses) || [])];
    findings.set(port, await findRequirements(port, names, searches));
  }
  const digests = new Digests();
  const isDirect = tested.length > 0 || withNeeds(ports).some(({ build }) => build.direct);
  const direct = isDirect && canRunDirectly(recipe) ? recipe.run.direct : undefined;
  return new PortPlanner({
    digest: (place) => digests.of(place),
    changed: (places) => digests.firstChanged(places),
    patch: readPatch,
    findings: (port) => findings.get(port) ?? new Map(),
    toolchain: goal,
    direct: direct === undefined ? undefined : await planComponent(recipe, direct),
    tested,
    edits: portEdits(withNeeds(ports), recipe.selection),
    triple: recipe.triple,
    environment: runnerEnvironment({ ...recipe, prefix: folderOf(recipe), entry: entryName(goal) }),
  });
}

export async function runPortSteps(
  { recipe }: Build,
  goals: Goals,
  options: BuildOptions,
): Promise<void> {
  await realiseSteps(goals, options, async (steps) => {
    for (const step of steps.filter(isPortStep)) await demandTools(step);
    // Each port has its own findings, since two may mean different things by one name.
    const others = steps.flatMap((step) => (isPortStep(step) ? [] : step.requires));
    return demandFor(recipe, steps.at(-1)?.name ?? recipe.name, others);
  });
}

/** Fails if this machine lacks what a port requires. */
export async function demandTools({ name, requires, task }: PortStep): Promise<void> {
  if (requires.every((each) => task.findings.get(each)?.path)) return;
  await demand(task.port, requires, `"${name}" needs`);
}

/** The result is null where `xtc check` has no rules for the target. */
export function checkPort(step: PortStep, toolchain: Toolchain): FileReport[] | null {
  if (!hasRules(toolchain)) return null;
  const trees = [...step.task.ports, step].map(outputOf);
  const folders = trees.map((tree) => path.join(tree, libdirOf(toolchain)));
  return checkTree(outputOf(step), { toolchain, folders });
}

export function recordFor(step: PortStep): PortRecord {
  const { port, toolchain } = step.task;
  // By its name, a shipped port is found again when xtc has been updated or moved.
  const isShipped = portShelf.shipped().get(recipeName(port.file)) === port.file;
  return {
    name: port.name,
    entry: entryName(step),
    needs: port.needs.map((need) => need.name),
    builtWith: entryName(toolchain),
    reference: isShipped ? port.name : port.file,
  };
}

import path from "node:path";
import { usesRld, type FileReport } from "../check/check.js";
import { checkTree } from "../check/run.js";
import { runnerEnvironment } from "../hosts/lend.js";
import { recipeName } from "../recipe/locate.js";
import { demand } from "../requirements/demand.js";
import { findRequirements, type Findings, type Searches } from "../requirements/find.js";
import { readPatch } from "../sources/patch-file.js";
import { realiseSteps, type BuildOptions } from "../steps/realise.js";
import type { Goals, Step } from "../steps/step.js";
import { Digests } from "../store/digest.js";
import { entryName, outputOf } from "../store/layout.js";
import { folderOf, type Build } from "../toolchain/adopt.js";
import { demandFor } from "../toolchain/build.js";
import type { PortRecord } from "../toolchain/record.js";
import { libdirOf, type Toolchain } from "../toolchain/toolchain.js";
import { shippedPorts } from "./locate.js";
import { PortPlanner, type PortStep } from "./plan.js";
import { withNeeds, type Port } from "./port.js";

/** A planner for these ports and their needs, with this machine's files and tools. */
export async function plannerFor({ recipe, goal }: Build, ports: Port[]): Promise<PortPlanner> {
  const searches: Searches = new Map();
  const findings = new Map<Port, Findings>();
  for (const port of withNeeds(ports)) {
    findings.set(port, await findRequirements(port, port.uses, searches));
  }
  const digests = new Digests();
  return new PortPlanner({
    digest: (place) => digests.of(place),
    changed: (places) => digests.firstChanged(places),
    patch: readPatch,
    findings: (port) => findings.get(port) ?? new Map(),
    toolchain: goal,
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
    for (const { name, task } of steps) {
      if (task.kind !== "port" || [...task.findings.values()].every(({ path }) => path)) continue;
      await demand(task.port, task.port.uses, `"${name}" needs`);
    }
    // Each port has its own findings, since two may mean different things by one name.
    const others = steps.flatMap(({ task, requires }: Step) =>
      task.kind === "port" ? [] : requires,
    );
    return demandFor(recipe, steps.at(-1)?.name ?? recipe.name, others);
  });
}

/** Null where `xtc check` has no rules for the target. */
export function checkPort(step: PortStep, toolchain: Toolchain): FileReport[] | null {
  if (!usesRld(toolchain)) return null;
  const trees = [...step.task.ports, step].map(outputOf);
  const folders = trees.map((tree) => path.join(tree, libdirOf(toolchain)));
  return checkTree(outputOf(step), { toolchain, folders });
}

export function recordFor(step: PortStep): PortRecord {
  const { port, toolchain } = step.task;
  // By its name, a shipped port is found again when xtc has been updated or moved.
  const isShipped = shippedPorts().get(recipeName(port.file)) === port.file;
  return {
    name: port.name,
    entry: entryName(step),
    needs: port.needs.map((need) => need.name),
    builtWith: entryName(toolchain),
    reference: isShipped ? port.name : port.file,
  };
}

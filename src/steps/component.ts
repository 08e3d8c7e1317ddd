import path from "node:path";
import { hostCompilers } from "../launch/compilers.js";
import type { Compiling } from "../launch/launcher.js";
import { hostValue } from "../requirements/find.js";
import { digestValue } from "../store/digest.js";
import { outputOf } from "../store/layout.js";
import { syncTree } from "../store/sync.js";
import { layTree } from "../store/tree.js";
import { assembleStage } from "../toolchain/assemble.js";
import { buildWithCMake } from "./cmake.js";
import type { StepContext } from "./context.js";
import { placesReadBy } from "./plan.js";
import { runScript } from "./script.js";
import type { ComponentTask } from "./step.js";

/** The folders and values that a component's CMake options or script can name. */
export interface Scope {
  source: string | undefined;
  toolchain: { prefix: string; triple: string } | undefined;
  valueOf: (name: string) => string;
}

export interface ComponentScope extends Scope {
  compiling: Compiling;
}

export async function buildComponent(task: ComponentTask, context: StepContext): Promise<void> {
  const { action } = task.component;
  switch (action.kind) {
    case "cmake":
      return buildWithCMake(action, await prepareScope(task, context), context);
    case "script":
      return runScript(action, await prepareScope(task, context), context);
    case "copy":
      return context.withJobs(1, async () => {
        for (const { from, to } of action.copies) {
          await layTree(from, path.join(context.workspace.out, to), "copy");
        }
      });
  }
}

async function prepareScope(task: ComponentTask, context: StepContext): Promise<ComponentScope> {
  const { component, stage } = task;
  const { folder, out, resumed } = context.workspace;
  // A script may write anywhere, so it gets a copy. CMake only reads, and so shares the store's files.
  const method = component.action.kind === "script" ? "copy" : "link";
  // The source has the same relative path in every build, which is what ccache goes by.
  const source = task.source && path.join(folder, "source");
  if (task.source && source !== undefined) {
    if (resumed) syncTree(outputOf(task.source), source);
    else await layTree(outputOf(task.source), source, method);
  }

  const toolchain = stage && { prefix: path.join(folder, "toolchain"), triple: stage.triple };
  if (toolchain && !resumed) {
    // Each also as ccache spells it, so that the result is the same with and without.
    const own = [
      folder,
      "..",
      path.join(folder, "build"),
      path.join(folder, "source"),
      "../source",
    ];
    await assembleStage(stage, toolchain.prefix, [...own, ...placesReadBy(component)]);
  }

  const values = new Map(Object.entries({ ...task.variables, out, source }));
  values.set("jobs", String(context.jobs)).set("toolchain", toolchain?.prefix);
  for (const [name, place] of Object.entries(component.inputs)) values.set(`inputs.${name}`, place);
  for (const need of task.needs) values.set(`needs.${need.name}`, outputOf(need));
  const valueOf = (name: string): string => values.get(name) ?? hostValue(context.findings, name);
  const compiling = stage
    ? {
        folder,
        identity: digestValue([stage.parts.map(({ key }) => key), stage.files]),
        portable: [],
      }
    : { folder, portable: hostCompilers(component, context.findings) };
  return { source, toolchain, valueOf, compiling };
}

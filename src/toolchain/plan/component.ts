import path from "node:path";
import { digestValue } from "../../base/files/digest.js";
import { syncTree } from "../../base/files/sync.js";
import { layTree } from "../../base/files/tree.js";
import { runScript } from "../../engine/drivers/script.js";
import type { Compiling } from "../../engine/launch/launcher.js";
import { requirementValue } from "../../engine/requirements/find.js";
import type { StepContext } from "../../engine/steps/context.js";
import { outputOf } from "../../engine/store/layout.js";
import { toolEnvironment } from "../environment.js";
import { assembleStage } from "./assemble.js";
import { buildWithCMake } from "./cmake.js";
import { nativeCompilers } from "./compilers.js";
import { placesReadBy } from "./steps.js";
import type { ComponentTask } from "./tasks.js";

/** The folders and values that a component's CMake options or script can name. */
export interface ComponentScope {
  source: string | undefined;
  toolchain: { prefix: string; triple: string } | undefined;
  valueOf: (name: string) => string;
  compiling: Compiling;
}

export async function runComponentTask(task: ComponentTask, context: StepContext): Promise<void> {
  const { action } = task.component;
  switch (action.kind) {
    case "cmake":
      return buildWithCMake(action, await prepareScope(task, context), context);
    case "script": {
      const { source, toolchain, valueOf } = await prepareScope(task, context);
      return runScript(
        action.script,
        { cwd: source, env: toolchain && toolEnvironment(toolchain), valueOf },
        context,
      );
    }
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
  // A script may write anywhere, so it gets a copy. CMake only reads, and so shares the store's
  // files.
  const method = component.action.kind === "script" ? "copy" : "link";
  // The source has the same relative path in every build, which is what ccache goes by.
  const source = task.source && path.join(folder, "source");
  if (task.source && source !== undefined) {
    if (resumed) syncTree(outputOf(task.source), source);
    else await layTree(outputOf(task.source), source, method);
  }

  const toolchain = stage && { prefix: path.join(folder, "toolchain"), triple: stage.triple };
  if (toolchain && !resumed) {
    // Each folder is also given as ccache spells it, so that the result is the same with and
    // without.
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
  const valueOf = (name: string): string =>
    values.get(name) ?? requirementValue(context.findings, name);
  const compiling = stage
    ? {
        folder,
        identity: digestValue([stage.parts.map(({ key }) => key), stage.files]),
        portable: [],
      }
    : { folder, portable: nativeCompilers(component, context.findings) };
  return { source, toolchain, valueOf, compiling };
}

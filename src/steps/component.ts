import path from "node:path";
import { hostValue } from "../requirements/find.js";
import { outputOf } from "../store/layout.js";
import { layTree } from "../store/tree.js";
import { assembleStage } from "../toolchain/assemble.js";
import { buildWithCMake } from "./cmake.js";
import type { StepContext } from "./context.js";
import { runScript } from "./script.js";
import type { ComponentTask } from "./step.js";

/** The folders and values that a component's CMake options or script can name. */
export interface Scope {
  source: string | undefined;
  toolchain: { prefix: string; triple: string } | undefined;
  valueOf: (name: string) => string;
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

async function prepareScope(task: ComponentTask, context: StepContext): Promise<Scope> {
  const { component, stage } = task;
  const { folder, out, resumed } = context.workspace;
  // A script may write anywhere, so it gets copies. CMake only reads, and so shares the store's files.
  const isScript = component.action.kind === "script";
  let source = task.source && outputOf(task.source);
  if (source !== undefined && isScript) {
    await layTree(source, path.join(folder, "source"), "copy");
    source = path.join(folder, "source");
  }

  const toolchain = stage && { prefix: path.join(folder, "toolchain"), triple: stage.triple };
  if (toolchain && !resumed) {
    const project = component.action.kind === "cmake" ? component.action.project : "";
    const hidden = [folder, source, project, ...Object.values(component.inputs)];
    await assembleStage(stage, toolchain.prefix, {
      method: isScript ? "copy" : "link",
      hiddenFolders: hidden.filter(
        (each) => each !== undefined && path.isAbsolute(each),
      ) as string[],
    });
  }

  const values = new Map(Object.entries({ ...task.variables, out, source }));
  values.set("jobs", String(context.jobs)).set("toolchain", toolchain?.prefix);
  for (const [name, place] of Object.entries(component.inputs)) values.set(`inputs.${name}`, place);
  for (const need of task.needs) values.set(`needs.${need.name}`, outputOf(need));
  const valueOf = (name: string): string => values.get(name) ?? hostValue(context.findings, name);
  return { source, toolchain, valueOf };
}

import { mkdir } from "node:fs/promises";
import { WorkError } from "../../base/errors.js";
import { remove } from "../../base/files/tree.js";
import { CommandError } from "../../engine/steps/command.js";
import { withFindings, type StepContext } from "../../engine/steps/context.js";
import { entryName, outputOf } from "../../engine/store/layout.js";
import { markReusable } from "../../engine/store/workspace.js";
import { directIn, PortCommands } from "./commands.js";
import {
  buildFolders,
  keptFolder,
  laySource,
  layTools,
  nativeToolFolder,
  withPlainFolder,
  type Tools,
} from "./folders.js";
import { noteFailure } from "./kept.js";
import { addLicences } from "./licences.js";
import { halfBuiltIn, unmarkHalfBuilt } from "./resume.js";
import type { PortTask } from "./task.js";
import { collectTree } from "./tree.js";

/** Builds or tests a port. */
export async function runPortTask(task: PortTask, shared: StepContext): Promise<void> {
  const context = withFindings(shared, task.findings);
  try {
    await withPlainFolder(context, (top) => buildIn(top, task, context));
  } catch (error) {
    if (!(error instanceof WorkError) || context.signal.aborted) throw error;
    const shell = error instanceof CommandError ? "For a shell there, add --shell." : [];
    const hint = [error.hint ?? [], `Its files: ${await keptFolder(context)}`, shell];
    throw new WorkError(error.code, error.message, { hint: hint.flat().join("\n"), cause: error });
  }
}

async function buildIn(top: string, task: PortTask, context: StepContext): Promise<void> {
  const { workspace } = context;
  const { port, test } = task;
  const folders = buildFolders(top);
  const stoppedIn = halfBuiltIn(workspace);
  const isHalfBuilt = stoppedIn === top;
  // A finished build serves only tests, since they may have changed it.
  const isBuilt = workspace.resumed && stoppedIn === undefined && test !== undefined;
  try {
    await context.withJobs(1, async () => {
      if (isHalfBuilt) await remove(folders.destdir).then(() => mkdir(folders.destdir));
      else if (!isBuilt) await startAfresh(task, top, context);
      await remove(folders.toolchain);
      await layTools(toolsOf(task), top);
      for (const [name, step] of task.tools) {
        await remove(nativeToolFolder(top, name));
        await laySource(step, nativeToolFolder(top, name));
      }
    });
    const commands = new PortCommands(task, folders, notingFailure(task, top, context));
    if (test && !task.keepsBuild) return await commands.buildAndTest(test);
    if (!isBuilt) await commands.buildAndInstall(isHalfBuilt);
    if (!test) {
      await collectTree(folders.destdir, port.variables.prefix ?? "", workspace.out);
      addLicences(port, outputOf(task.source), workspace.out);
    }
    unmarkHalfBuilt(workspace);
    if (task.keepsBuild && top === (await keptFolder(context))) markReusable(workspace);
    if (test) await commands.testFinishedBuild(test);
  } finally {
    await remove(folders.toolchain);
  }
}

function toolsOf({ toolchain, ports, port: { build } }: PortTask): Tools {
  // With machine code beside the bitcode, configure's tests and the installed archives stay usable.
  const flags = build.lto && [`-flto=${build.lto}`, "-ffat-lto-objects"];
  return {
    toolchain: entryName(toolchain),
    triple: toolchain.triple,
    ports: ports.map(entryName),
    flags,
  };
}

async function startAfresh(task: PortTask, top: string, context: StepContext): Promise<void> {
  const { source, build, destdir } = buildFolders(top);
  unmarkHalfBuilt(context.workspace);
  if (context.workspace.resumed) await remove(top);
  await laySource(task.source, source);
  await Promise.all([mkdir(build), mkdir(destdir)]);
}

/** Makes a command that fails leave a note for `xtc port --shell`. */
function notingFailure(task: PortTask, top: string, context: StepContext): StepContext {
  // A test's host and distcc's servers are lent only for as long as this xtc runs.
  const lent = { ...task.test?.environment, ...context.helpers.distcc?.environment };
  const isLasting = ([name]: [string, unknown]): boolean =>
    !(name in lent) && !name.startsWith("XTC_ALIAS_");
  const run: StepContext["run"] = (command, options = {}) =>
    context.run(command, options).catch((error: unknown) => {
      const lasting = Object.entries(options.env ?? {}).filter(isLasting);
      noteFailure(context.workspace.folder, {
        version: 1,
        port: task.port.name,
        top,
        tools: toolsOf(task),
        command: [...(options.launcher ?? []), ...command],
        cwd: options.cwd ?? top,
        env: { ...Object.fromEntries(lasting), ...task.environment, ...directIn(task, top) },
      });
      throw error;
    });
  return { ...context, run };
}

import { lutimesSync } from "node:fs";
import { mkdir, realpath } from "node:fs/promises";
import path from "node:path";
import { WorkError } from "../../base/errors.js";
import { onDisk } from "../../base/files/names.js";
import { withTemporaryFolder } from "../../base/files/temporary.js";
import { entriesUnder, remove } from "../../base/files/tree.js";
import { runScript } from "../../engine/drivers/script.js";
import { requirementValue } from "../../engine/requirements/find.js";
import { CommandError } from "../../engine/steps/command.js";
import type { StepContext } from "../../engine/steps/context.js";
import { layEntry, placers } from "../../engine/store/lay.js";
import { entryName, outputOf } from "../../engine/store/layout.js";
import { expand } from "../../recipe/template.js";
import { configureEnvironment, toolEnvironment } from "../../toolchain/environment.js";
import { buildFolders, layTools, type Folders, type Tools } from "./folders.js";
import { helpersEnvironment } from "./helpers.js";
import { copyBuild, KEPT_FOLDER, noteFailure } from "./kept.js";
import { addLicences } from "./licences.js";
import { systems } from "./systems.js";
import type { PortTask } from "./task.js";
import { collectTree } from "./tree.js";

// Any time in the past will do, if all files have the same: make then regenerates nothing.
const SOURCE_TIME = new Date("2000-01-01T00:00:00Z");

/** Makefiles and libtool fail at a space in a path, and at most other signs. */
const PLAIN_PATH = /^[\w./+-]+$/;

/** Builds or tests a port. */
export async function runPortTask(task: PortTask, shared: StepContext): Promise<void> {
  const { findings } = task;
  const context: StepContext = {
    ...shared,
    findings,
    tool: (requirement) => requirementValue(findings, `host.${requirement}`),
  };
  // Here the toolchain's files can be shared, and `xtc clean` finds what a kill leaves behind.
  const own = path.join(await realpath(context.workspace.folder), KEPT_FOLDER);
  try {
    if (PLAIN_PATH.test(own)) await buildIn(own, task, context);
    else await withTemporaryFolder((top) => buildElsewhere(top, own, task, context));
  } catch (error) {
    if (!(error instanceof WorkError) || context.signal.aborted) throw error;
    const shell = error instanceof CommandError ? "For a shell there, add --shell." : [];
    const hint = [error.hint ?? [], `Its files: ${own}`, shell].flat().join("\n");
    throw new WorkError(error.code, error.message, { hint, cause: error });
  }
}

/** After a failure, `kept` has the files. */
async function buildElsewhere(
  top: string,
  kept: string,
  task: PortTask,
  context: StepContext,
): Promise<void> {
  try {
    await buildIn(top, task, context);
  } catch (error) {
    if (!context.signal.aborted) await copyBuild(top, kept);
    throw error;
  }
}

async function buildIn(top: string, task: PortTask, context: StepContext): Promise<void> {
  const folders = buildFolders(top);
  try {
    await context.withJobs(1, () => prepareFolders(task, top));
    await runCommands(task, folders, notingFailure(task, top, context));
    if (task.test) return;
    const { prefix = "" } = task.port.variables;
    await collectTree(folders.destdir, prefix, context.workspace.out);
    addLicences(task.port, outputOf(task.source), context.workspace.out);
  } finally {
    await remove(folders.toolchain);
  }
}

function toolsOf({ toolchain, ports }: PortTask): Tools {
  return { toolchain: entryName(toolchain), triple: toolchain.triple, ports: ports.map(entryName) };
}

async function prepareFolders(task: PortTask, top: string): Promise<void> {
  const { source, build, destdir } = buildFolders(top);
  await layEntry(entryName(task.source), source, placers.copy);
  for (const { name } of entriesUnder(source)) {
    lutimesSync(onDisk(path.join(source, name)), SOURCE_TIME, SOURCE_TIME);
  }
  await layTools(toolsOf(task), top);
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
        command: [...command],
        cwd: options.cwd ?? top,
        env: { ...Object.fromEntries(lasting), ...task.environment },
      });
      throw error;
    });
  return { ...context, run };
}

async function runCommands(task: PortTask, folders: Folders, context: StepContext): Promise<void> {
  const { port, test } = task;
  const { prefix = "", libdir = "" } = port.variables;
  const { triple } = task.toolchain;
  const toolchain = { prefix: folders.toolchain, triple, ports: { libdir } };
  const inputs = Object.entries({ ...port.inputs, ...(test && port.test?.inputs) });
  const jobs = String(context.jobs);
  const values = new Map([
    ...Object.entries({ ...port.variables, ...folders, jobs, sharesFiles: `${test?.sharesFiles}` }),
    ...inputs.map(([name, place]) => [`inputs.${name}`, place] as const),
  ]);
  const valueOf = (name: string): string =>
    values.get(name) ?? requirementValue(context.findings, name);
  const expanded = (texts: readonly string[] = []): string[] =>
    texts.map((text) => expand(text, valueOf));

  const project = path.join(folders.source, port.build.folder);
  const site = { ...folders, project, triple, prefix, libdir, testing: Boolean(test) };
  const forBuild = {
    ...toolEnvironment(toolchain),
    ...configureEnvironment(toolchain),
    ...helpersEnvironment(task, folders, context),
    ...task.environment,
    TMPDIR: path.dirname(folders.build),
    // XTC_HOME may be inside a repository, whose commit a project would take for its own version.
    GIT_CEILING_DIRECTORIES: path.dirname(folders.build),
  };
  const driver = systems[port.build.system].driver?.(site, context);

  if (port.build.prepare) {
    await runScript(port.build.prepare, { cwd: folders.source, env: forBuild, valueOf }, context);
  }
  const options = [...port.build.options, ...((test && port.test?.options) ?? [])];
  await driver?.configure(expanded(options), forBuild);

  const own = test ? port.test?.run : port.build.run;
  const env = { ...forBuild, ...(test ? test.environment : { DESTDIR: folders.destdir }) };
  if (own !== undefined) {
    context.report(test ? "testing" : "building");
    return runScript(own, { cwd: driver ? folders.build : project, env, valueOf }, context);
  }
  if (!driver) throw new Error(`${port.name} has no commands`);
  const goals = test ? [] : expanded(port.build.goals);
  if (goals.length === 0) await driver.build([], forBuild);
  await (test ? driver.test(env) : driver.build(goals.length > 0 ? goals : ["install"], env));
}

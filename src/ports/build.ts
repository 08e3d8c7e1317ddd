import { cp, lstat, lutimes, mkdir, readdir } from "node:fs/promises";
import path from "node:path";
import { WorkError } from "../errors/errors.js";
import { withTemporaryFolder } from "../hosts/temporary.js";
import { expand } from "../recipe/template.js";
import { hostValue } from "../requirements/find.js";
import type { StepContext } from "../steps/context.js";
import { runScript } from "../steps/script.js";
import type { PortTask } from "../steps/step.js";
import { outputOf } from "../store/layout.js";
import { layTree } from "../store/tree.js";
import { remove } from "../store/workspace.js";
import { assembleStage } from "../toolchain/assemble.js";
import { configureEnvironment, toolEnvironment } from "../toolchain/environment.js";
import { PORTS_FOLDER } from "../toolchain/toolchain.js";
import { useHelpers } from "./helpers.js";
import { systems, type Site } from "./systems.js";
import { collectTree } from "./tree.js";

type Folders = Record<"source" | "build" | "destdir" | "toolchain" | "ports", string>;

// Any time in the past will do, if all files have the same: make then regenerates nothing.
const SOURCE_TIME = new Date("2000-01-01T00:00:00Z");

/** Builds or tests a port. Makefiles and libtool fail at a space in a path, as XTC_HOME may have. */
export function runPortTask(task: PortTask, context: StepContext): Promise<void> {
  return withTemporaryFolder(async (top) => {
    const folders = foldersIn(top);
    await context.withJobs(1, () => prepareFolders(task, top));
    try {
      await runCommands(task, folders, context);
      const { prefix = "" } = task.port.variables;
      if (!task.test) await collectTree(folders.destdir, prefix, context.workspace.out);
    } catch (error) {
      if (!(error instanceof WorkError) || context.signal.aborted) throw error;
      const kept = path.join(context.workspace.folder, "kept");
      await remove(folders.toolchain);
      await cp(top, kept, { recursive: true, verbatimSymlinks: true, filter: isCopyable });
      const hint = [error.hint ?? [], `Its files: ${kept}`].flat().join("\n");
      throw new WorkError(error.message, { hint });
    }
  });
}

function foldersIn(top: string): Folders {
  return {
    source: path.join(top, "source"),
    build: path.join(top, "build"),
    destdir: path.join(top, "destdir"),
    toolchain: path.join(top, "toolchain"),
    ports: path.join(top, "toolchain", PORTS_FOLDER),
  };
}

/** The toolchain gets the ports that this one needs, and no others. */
async function prepareFolders(
  { source: patched, stage, ports }: PortTask,
  top: string,
): Promise<void> {
  const { source, build, destdir, toolchain, ports: portsFolder } = foldersIn(top);
  await layTree(outputOf(patched), source, "copy");
  for (const name of await readdir(source, { recursive: true })) {
    await lutimes(path.join(source, name), SOURCE_TIME, SOURCE_TIME);
  }
  await assembleStage(stage, toolchain, { method: "copy", hiddenFolders: [top] });
  for (const port of ports) await layTree(outputOf(port), portsFolder, "copy");
  await Promise.all([mkdir(build), mkdir(destdir)]);
}

async function runCommands(task: PortTask, folders: Folders, context: StepContext): Promise<void> {
  const { port, stage, test } = task;
  const { prefix = "", libdir = "" } = port.variables;
  const { triple } = stage;
  const toolchain = { prefix: folders.toolchain, triple, ports: { libdir } };
  const inputs = Object.entries({ ...port.inputs, ...(test && port.test?.inputs) });
  const jobs = String(context.jobs);
  const values = new Map([
    ...Object.entries({ ...port.variables, ...folders, jobs, sharesFiles: `${test?.sharesFiles}` }),
    ...inputs.map(([name, place]) => [`inputs.${name}`, place] as const),
  ]);
  const valueOf = (name: string): string => values.get(name) ?? hostValue(context.findings, name);
  const expanded = (texts: readonly string[] = []): string[] =>
    texts.map((text) => expand(text, valueOf));

  const { configure, make, test: check } = systems[port.build.system];
  const project = path.join(folders.source, port.build.folder);
  const site: Site = {
    ...folders,
    project,
    triple,
    prefix,
    libdir,
    jobs,
    compiles: String(context.jobs + (context.helpers.distcc?.slots ?? 0)),
    testing: Boolean(test),
    host: context.host,
  };
  const forBuild = {
    ...toolEnvironment(toolchain),
    ...configureEnvironment(toolchain),
    ...(await useHelpers(task, folders, context)),
    ...task.environment,
    TMPDIR: path.dirname(folders.build),
  };
  const cwd = configure ? folders.build : project;
  const script = (text: string, where: string, env: NodeJS.ProcessEnv): Promise<void> =>
    runScript(
      { kind: "script", script: text },
      { source: where, toolchain, valueOf },
      context,
      env,
    );
  const run = (
    status: string,
    wanted: number,
    command: string[],
    env: NodeJS.ProcessEnv,
  ): Promise<void> =>
    context.withJobs(wanted, () => context.run(command, { cwd, env, status: () => status }));

  if (port.build.prepare) await script(port.build.prepare, folders.source, forBuild);
  if (configure) {
    const options = expanded([...port.build.options, ...((test && port.test?.options) ?? [])]);
    await run("configuring", 1, [...configure(site), ...options], forBuild);
  }
  const own = test ? port.test?.run : port.build.run;
  const last = { ...forBuild, ...(test ? test.environment : { DESTDIR: folders.destdir }) };
  if (own !== undefined) {
    context.report(test ? "testing" : "building");
    return script(own, cwd, last);
  }
  if (!make || !check) throw new Error(`${port.name} has no commands`);
  const targets = test ? [] : expanded(port.build.targets);
  if (targets.length === 0) await run("building", context.jobs, make(site), forBuild);
  if (test) await run("testing", context.jobs, check(site), last);
  else
    await run(
      "installing",
      context.jobs,
      [...make(site), ...(targets.length > 0 ? targets : ["install"])],
      last,
    );
}

async function isCopyable(place: string): Promise<boolean> {
  const stats = await lstat(place);
  return !stats.isFIFO() && !stats.isSocket();
}

import { rmSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { humbleWords, type Loss } from "../../base/process/humble.js";
import { runScript } from "../../engine/drivers/script.js";
import { requirementValue } from "../../engine/requirements/find.js";
import type { StepContext } from "../../engine/steps/context.js";
import { outputOf } from "../../engine/store/layout.js";
import { expand } from "../../recipe/template.js";
import { configureEnvironment, toolEnvironment } from "../../toolchain/environment.js";
import { toolPath } from "../../toolchain/toolchain.js";
import { buildFolders, nativeToolFolder, type Folders } from "./folders.js";
import { helpersEnvironment } from "./helpers.js";
import { markHalfBuilt } from "./resume.js";
import { judgeSuite } from "./suite.js";
import { systems, type BuildSite, type Driver } from "./systems.js";
import type { PortTask, Testing } from "./task.js";

const NO_VALGRIND = "#!/bin/sh\necho valgrind cannot run programs of this target >&2\nexit 127\n";

/** The commands of one build of a port, with their variables and their environment. */
export class PortCommands {
  private readonly values: Map<string, string>;
  private readonly env: NodeJS.ProcessEnv;
  private readonly project: string;

  constructor(
    private readonly task: PortTask,
    private readonly folders: Folders,
    private readonly context: StepContext,
  ) {
    const { port, test } = task;
    const top = path.dirname(folders.build);
    const inputs = Object.entries({ ...port.inputs, ...(test && port.test?.inputs) });
    const own = { jobs: String(context.jobs), sharesFiles: `${test?.sharesFiles}` };
    this.values = new Map([
      ...Object.entries({ ...port.variables, ...folders, ...own }),
      ...inputs.map(([name, place]) => [`inputs.${name}`, place] as const),
      ...[...task.tools.keys()].map(
        (name) => [`tools.${name}`, nativeToolFolder(top, name)] as const,
      ),
    ]);
    const ports = { libdir: this.valueOf("libdir") };
    const toolchain = { prefix: folders.toolchain, triple: task.toolchain.triple, ports };
    this.project = path.join(folders.source, port.build.folder);
    this.env = {
      ...toolEnvironment(toolchain),
      ...configureEnvironment(toolchain),
      ...helpersEnvironment(task, folders, context),
      ...task.environment,
      ...(port.build.direct && directIn(task, top)),
      TMPDIR: top,
      // XTC_HOME may be inside a repository, whose commit a project would take for its own version.
      GIT_CEILING_DIRECTORIES: top,
    };
  }

  /** With `isHalfBuilt`, the folder is as a stopped Ninja left it. */
  async buildAndInstall(isHalfBuilt: boolean): Promise<void> {
    const { task, context } = this;
    const { run, goals, finish } = task.port.build;
    const env = { ...this.env, DESTDIR: this.folders.destdir };
    if (!isHalfBuilt) await this.configure(false);
    if (run !== undefined) {
      await this.script(run, "building", env, context);
    } else {
      const top = path.dirname(this.folders.build);
      const driver = this.driverFor(false, context, (pid) =>
        markHalfBuilt(context.workspace, top, pid),
      );
      if (goals.length === 0) await driver?.build([], this.env);
      await driver?.build(goals.length > 0 ? this.expanded(goals) : ["install"], env);
    }
    if (finish !== undefined) await this.script(finish, "installing", env, context);
  }

  /** A port with no suite is configured for its test from the start, and its script builds. */
  async buildAndTest(testing: Testing): Promise<void> {
    const run = this.task.port.test?.run;
    const driver = await this.configure(true);
    const env = { ...this.env, ...testing.environment };
    const humble = await this.humbled(testing, "identity");
    if (run !== undefined) return this.script(run, "testing", env, humble);
    await driver?.build([], this.env);
    await this.driverFor(true, humble)?.test(env);
  }

  async testFinishedBuild(testing: Testing): Promise<void> {
    const { environment, sharesFiles, onSuite } = testing;
    const { build, test } = this.task.port;
    // A CMake project has no tests for ctest until it is configured to.
    if (test?.options.length || (build.system === "cmake" && test?.suite?.run.includes("ctest"))) {
      const driver = this.driverFor(true, this.context);
      await driver?.configure(this.optionsFor(true), this.env);
      await driver?.build([], this.env);
    }
    const env = { ...this.env, ...environment };
    if (test?.run !== undefined) {
      await this.script(test.run, "testing", env, await this.humbled(testing, "identity"));
    }
    const suite = test?.suite;
    if (!suite) return;
    if (!sharesFiles && test.run !== undefined) {
      return this.context.log("The suite is left out: the host cannot read this machine's files.");
    }
    // Many suites use valgrind where they find it, and it cannot run a program of the target.
    writeFileSync(path.join(this.folders.toolchain, "bin/valgrind"), NO_VALGRIND, { mode: 0o755 });
    const humble = await this.humbled(testing, "network");
    const run = (context: StepContext): Promise<void> =>
      this.script(suite.run, "running its suite", { ...env, HOME: this.valueOf("build") }, context);
    onSuite(await judgeSuite(suite, humble, run));
  }

  private async configure(testing: boolean): Promise<Driver | undefined> {
    const { prepare } = this.task.port.build;
    if (prepare) {
      const valueOf = (name: string): string => this.valueOf(name);
      await runScript(prepare, { cwd: this.folders.source, env: this.env, valueOf }, this.context);
    }
    const driver = this.driverFor(testing, this.context);
    await driver?.configure(this.optionsFor(testing), this.env);
    return driver;
  }

  private optionsFor(testing: boolean): string[] {
    const { build, test } = this.task.port;
    return this.expanded([...build.options, ...(testing && test ? test.options : [])]);
  }

  private driverFor(
    testing: boolean,
    context: StepContext,
    onNinja?: BuildSite["onNinja"],
  ): Driver | undefined {
    const { port, toolchain } = this.task;
    const [prefix, libdir] = [this.valueOf("prefix"), this.valueOf("libdir")];
    const site = { ...this.folders, project: this.project, prefix, libdir, testing, onNinja };
    return systems[port.build.system].driver?.({ ...site, triple: toolchain.triple }, context);
  }

  private script(
    text: string,
    status: string,
    env: NodeJS.ProcessEnv,
    context: StepContext,
  ): Promise<void> {
    const cwd = this.task.port.build.system === "script" ? this.project : this.folders.build;
    context.report(status);
    return runScript(text, { cwd, env, valueOf: (name) => this.valueOf(name) }, context);
  }

  private async humbled({ isSelfContained }: Testing, loss: Loss): Promise<StepContext> {
    const { context } = this;
    const launcher = await humbleWords(isSelfContained ? loss : "rights");
    return {
      ...context,
      run: (command, options) => context.run(command, { ...options, launcher }),
    };
  }

  private expanded(texts: readonly string[]): string[] {
    return texts.map((text) => expand(text, (name) => this.valueOf(name)));
  }

  private valueOf(name: string): string {
    return this.values.get(name) ?? requirementValue(this.context.findings, name);
  }
}

/** What lets the commands of the build in `top` start target programs by their names. */
export function directIn({ direct, toolchain }: PortTask, top: string): NodeJS.ProcessEnv {
  if (!direct) return {};
  // LD_PRELOAD is split at spaces, which the store's own path may have.
  const link = path.join(top, "direct.so");
  rmSync(link, { force: true });
  symlinkSync(path.join(outputOf(direct), "direct.so"), link);
  const copy = { prefix: buildFolders(top).toolchain, triple: toolchain.triple };
  return { LD_PRELOAD: link, XTC_RUNNER: toolPath(copy, "run") };
}

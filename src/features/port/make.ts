import { UsageError, WorkError, type XtcError } from "../../base/errors.js";
import { hasRules } from "../../catalog/loaders.js";
import { adoptArchive } from "../../engine/sources/download.js";
import { describeSteps, type StepSummary } from "../../engine/steps/describe.js";
import { forecast, type BuildOptions } from "../../engine/steps/realise.js";
import { outputOf } from "../../engine/store/layout.js";
import { hasErrors, type FileReport } from "../../irix/check/check.js";
import { loadRecipe } from "../../recipe/load.js";
import type { Selection } from "../../recipe/selection.js";
import { adoptBuild, currentRecord, type Build } from "../../toolchain/built/adopt.js";
import { realise } from "../../toolchain/built/build.js";
import { writeCommand } from "../../toolchain/built/command.js";
import { toolchainOf } from "../../toolchain/built/registry.js";
import { planHere } from "../../toolchain/plan/planned.js";
import type { Toolchain } from "../../toolchain/toolchain.js";
import { checkPort, plannerFor, recordFor } from "./builder.js";
import { Failures } from "./failures.js";
import { installPorts } from "./install.js";
import { PortLoader } from "./load.js";
import type { PortPlanner } from "./plan.js";
import { withNeeds, type Port } from "./port.js";
import { restorePorts } from "./restore.js";
import type { PortStep } from "./task.js";
import { runTest, type TestReport } from "./test.js";

export interface PortOptions extends BuildOptions {
  test?: boolean;
  host?: string;
  archive?: string[];
}

export interface PortOutcome {
  port: Port;
  tree: string;
  /** It was built, passed the check, and is installed. */
  isInstalled: boolean;
  /** This covers its needs too. It is null where nothing was checked. */
  check: FileReport[] | null;
  test: TestReport | null;
  /** What `keepGoing` passed over, in this port or in the one that it names. */
  failure: { port: string; error: XtcError } | undefined;
}

export interface MadePorts {
  toolchain: Toolchain;
  outcomes: PortOutcome[];
  /** The trees of these ports and of all that they need, each after its needs. */
  trees: Map<Port, string>;
  /** With `keepGoing`, this says why ports that were installed before could not be built again. */
  leftOut: XtcError | undefined;
}

interface PortWork {
  build: Build;
  ports: Port[];
  /** These ports, their needs, and those of the tests that will run. */
  involved: Port[];
  planner: PortPlanner;
}

/**
 * Builds ports and what they need, checks them, installs them in the toolchain, and perhaps tests
 * them.
 */
export async function makePorts(
  references: readonly string[],
  selection: Selection,
  options: PortOptions,
): Promise<MadePorts> {
  const work = await planPorts(references, selection, options);
  const { build, ports, planner } = work;
  const steps = planner.closure(ports);
  const sources = Object.fromEntries(
    work.involved.flatMap(({ name, archives, tools }) => [
      ...tools.map((tool) => [tool.name, { archives: tool.archives ?? [] }] as const),
      [name, { archives }] as const,
    ]),
  );
  for (const file of options.archive ?? []) await adoptArchive(file, sources, options.signal);

  await realise(build.recipe, build.goal, { ...options, keepGoing: false });
  const toolchain = toolchainOf(currentRecord(build) ?? (await adoptBuild(build, options.signal)));
  writeCommand();
  const failures = new Failures(options);
  await failures.build(build, steps);
  const built = steps.filter((step) => !failures.causeOf(step));
  const checks = new Map(built.map((step) => [step, checkPort(step, toolchain) ?? []]));
  const checkOf = (port: Port): FileReport[] =>
    planner.closure([port]).flatMap((step) => checks.get(step) ?? []);
  const isSound = (port: Port): boolean =>
    !failures.causeOf(planner.install(port)) &&
    !checkOf(port).some(({ findings }) => hasErrors(findings));

  const install = (some: PortStep[]): Promise<unknown> =>
    installPorts(toolchain, some.map(recordFor), options.signal);
  const sound = planner.closure(ports.filter(isSound));
  if (!options.keepGoing && sound.length > 0) await install(sound);
  // One at a time, so that a clash of files keeps out only the port that has it.
  for (const step of options.keepGoing ? sound : []) {
    if (!failures.causeOf(step)) await failures.attempt(step, () => install([step]));
  }
  const leftOut = sound.length > 0 ? await restoreOthers(build, options) : undefined;

  const outcomes: PortOutcome[] = [];
  for (const port of ports) {
    const step = planner.install(port);
    const isInstalled = isSound(port);
    const check = hasRules(toolchain) && checks.has(step) ? checkOf(port) : null;
    const wanted = isInstalled && options.test ? port.test : undefined;
    // A test that fails is no failure of the ports that need this one.
    const testing = new Failures(options);
    const test =
      wanted &&
      (await testing.attempt(step, () => runTest(work, port, wanted, toolchain, options)));
    const failure = failures.causeOf(step) ?? testing.causeOf(step);
    outcomes.push({ port, tree: outputOf(step), isInstalled, check, test: test ?? null, failure });
  }
  const trees = new Map(steps.map((step) => [step.task.port, outputOf(step)]));
  return { toolchain, outcomes, trees, leftOut };
}

async function restoreOthers(build: Build, options: PortOptions): Promise<XtcError | undefined> {
  try {
    await restorePorts(build, options);
    return undefined;
  } catch (error) {
    if (options.keepGoing && error instanceof WorkError && !options.signal.aborted) return error;
    throw error;
  }
}

/** What building the ports would do now. */
export async function forecastPorts(
  references: readonly string[],
  selection: Selection,
  options: PortOptions,
): Promise<StepSummary[]> {
  const { ports, planner } = await planPorts(references, selection, options);
  const goals = ports.map((port) => planner.install(port));
  return describeSteps(goals, await forecast(goals, options));
}

async function planPorts(
  references: readonly string[],
  selection: Selection,
  options: PortOptions,
): Promise<PortWork> {
  const recipe = loadRecipe(selection);
  const loader = new PortLoader(recipe);
  const ports = [...new Set(references.map((reference) => loader.load(reference)))];
  const tested = options.test ? ports : [];
  const untestable = tested.find(({ test }) => !test);
  if (untestable) {
    throw new UsageError("not-offered", `${untestable.file}: this port has no test`, {
      hint: "Give a script as `test.run` or `test.suite.run`.",
    });
  }
  const involved = withNeeds([...ports, ...tested.flatMap(({ test }) => test?.needs ?? [])]);
  const build = { recipe, goal: await planHere(recipe) };
  return { build, ports, involved, planner: await plannerFor(build, involved, tested) };
}

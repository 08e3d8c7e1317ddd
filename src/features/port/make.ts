import { UsageError, WorkError } from "../../base/errors.js";
import { canRunDirectly, lendHost } from "../../catalog/lend.js";
import { hasRules } from "../../catalog/loaders.js";
import { adoptArchive } from "../../engine/sources/download.js";
import { describeSteps, type StepSummary } from "../../engine/steps/describe.js";
import { forecast, type BuildOptions } from "../../engine/steps/realise.js";
import { logOf, outputOf } from "../../engine/store/layout.js";
import type { Evidence } from "../../hosts/host.js";
import { hasErrors, type FileReport } from "../../irix/check/check.js";
import { loadRecipe } from "../../recipe/load.js";
import type { Selection } from "../../recipe/selection.js";
import { adoptBuild, currentRecord, type Build } from "../../toolchain/built/adopt.js";
import { realise } from "../../toolchain/built/build.js";
import { writeCommand } from "../../toolchain/built/command.js";
import { toolchainOf } from "../../toolchain/built/registry.js";
import { planHere } from "../../toolchain/plan/planned.js";
import { toolchainLabel, type Toolchain } from "../../toolchain/toolchain.js";
import { checkPort, plannerFor, recordFor, runPortSteps } from "./builder.js";
import { installPorts } from "./install.js";
import { loadPort } from "./load.js";
import type { PortPlanner } from "./plan.js";
import { withNeeds, type Port, type PortTest } from "./port.js";
import { restorePorts } from "./restore.js";

export interface PortOptions extends BuildOptions {
  test?: boolean;
  host?: string;
  archive?: string[];
}

export interface TestReport {
  host: string;
  evidence: Evidence;
  /** How many target programs the tests started. */
  runs: number;
  log: string;
}

export interface PortReport {
  port: string;
  toolchain: string;
  tree: string;
  ok: boolean;
  /** The result is null where `xtc check` has no rules for the target. */
  check: FileReport[] | null;
  test: TestReport | null;
}

interface PortWork {
  build: Build;
  port: Port;
  test: PortTest | undefined;
  planner: PortPlanner;
}

/**
 * Builds a port and what it needs, checks it, installs it in the toolchain, and perhaps tests it.
 */
export async function makePort(
  reference: string,
  selection: Selection,
  options: PortOptions,
): Promise<PortReport> {
  const plan = await planPort(reference, selection, options);
  const { build, port, test, planner } = plan;
  const steps = planner.closure([port]);
  const all = withNeeds([port, ...(test?.needs ?? [])]);
  const sources = Object.fromEntries(all.map((each) => [each.name, each]));
  for (const file of options.archive ?? []) await adoptArchive(file, sources, options.signal);

  await realise(build.recipe, build.goal, options);
  const toolchain = toolchainOf(currentRecord(build) ?? (await adoptBuild(build, options.signal)));
  writeCommand();
  await runPortSteps(build, steps, options);
  const check = hasRules(toolchain)
    ? steps.flatMap((step) => checkPort(step, toolchain) ?? [])
    : null;
  const ok = !check?.some(({ findings }) => hasErrors(findings));
  if (ok) {
    await installPorts(toolchain, steps.map(recordFor), options.signal);
    await restorePorts(build, options);
  }
  return {
    port: port.name,
    toolchain: toolchainLabel(toolchain),
    tree: outputOf(planner.install(port)),
    ok,
    check,
    test: ok && test ? await runTest(plan, test, toolchain, options) : null,
  };
}

/** What building the port would do now. */
export async function forecastPort(
  reference: string,
  selection: Selection,
  options: PortOptions,
): Promise<StepSummary[]> {
  const { port, planner } = await planPort(reference, selection, options);
  const goal = planner.install(port);
  return describeSteps(goal, await forecast(goal, options));
}

async function planPort(
  reference: string,
  selection: Selection,
  options: PortOptions,
): Promise<PortWork> {
  const recipe = loadRecipe(selection);
  const port = loadPort(reference, recipe);
  const test = options.test ? testOf(port) : undefined;
  const build = { recipe, goal: await planHere(recipe) };
  return { build, port, test, planner: await plannerFor(build, [port, ...(test?.needs ?? [])]) };
}

function testOf({ test, file }: Port): PortTest {
  if (test) return test;
  throw new UsageError("not-offered", `${file}: this port has no test`, {
    hint: "Give a script as `test.run`.",
  });
}

function runTest(
  { build, port, planner }: PortWork,
  test: PortTest,
  toolchain: Toolchain,
  options: PortOptions,
): Promise<TestReport> {
  const lending = { ...options, direct: canRunDirectly(build.recipe), humble: true };
  return lendHost(build.recipe, toolchain, lending, async ({ host, environment, runs }) => {
    const step = planner.test(port, test, environment, host.destination === undefined);
    await runPortSteps(build, step, options);
    const log = logOf(step);
    if (runs() > 0) return { host: host.name, evidence: host.evidence, runs: runs(), log };
    throw new WorkError(
      "nothing-ran",
      `the tests of ${port.name} started no program on ${host.name}`,
      {
        hint: `They may have to be turned on, with \`test.options\`.\nLog: ${log}`,
      },
    );
  });
}

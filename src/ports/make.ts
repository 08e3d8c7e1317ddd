import path from "node:path";
import { checkTree } from "../check/run.js";
import { hasErrors, usesRld, type FileReport } from "../check/check.js";
import type { SelectingOptions } from "../commands/options.js";
import { UsageError, WorkError } from "../errors/errors.js";
import type { Evidence } from "../hosts/host.js";
import { canRunDirectly, lendHost, runnerEnvironment } from "../hosts/lend.js";
import { loadRecipe, selectWith } from "../recipe/load.js";
import type { Recipe } from "../recipe/recipe.js";
import { demand } from "../requirements/demand.js";
import { findRequirements, type Findings } from "../requirements/find.js";
import { adoptArchive } from "../sources/download.js";
import { readPatch } from "../sources/patch-file.js";
import { realiseSteps, type BuildOptions } from "../steps/realise.js";
import type { Step } from "../steps/step.js";
import { digestPath } from "../store/digest.js";
import { entryName, logOf, outputOf } from "../store/layout.js";
import { realise, register } from "../toolchain/build.js";
import { planHere } from "../toolchain/planned.js";
import { libdirOf, toolchainLabel, type Toolchain } from "../toolchain/toolchain.js";
import { installPorts } from "./install.js";
import { loadPort } from "./load.js";
import { PortPlanner, type PortStep } from "./plan.js";
import type { Port, PortTest } from "./port.js";

export interface PortOptions extends SelectingOptions, BuildOptions {
  target: string;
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
  /** Null where `xtc check` has no rules for the target. */
  check: FileReport[] | null;
  test: TestReport | null;
}

interface Setting {
  recipe: Recipe;
  toolchain: Toolchain;
  planner: PortPlanner;
  options: PortOptions;
}

/** Builds a port and what it needs, checks it, installs it in the toolchain, and perhaps tests it. */
export async function makePort(reference: string, options: PortOptions): Promise<PortReport> {
  const recipe = loadRecipe(selectWith(options.target, options));
  const port = loadPort(reference, recipe);
  const test = options.test ? testOf(port) : undefined;
  const all = withNeeds([port, ...(test?.needs ?? [])]);
  const sources = Object.fromEntries(all.map((each) => [each.name, each]));
  for (const file of options.archive ?? []) await adoptArchive(file, sources);

  const setting = await prepare(recipe, all, options);
  const { toolchain, planner } = setting;
  const steps = planner.closure([port]);
  await runSteps(planner.install(port), all, options);
  const check = usesRld(toolchain) ? checkPorts(steps, toolchain) : null;
  const ok = !check?.some(({ findings }) => hasErrors(findings));
  if (ok) await installPorts(toolchain, steps.map(installedAs), options.signal);
  return {
    port: port.name,
    toolchain: toolchainLabel(toolchain),
    tree: outputOf(planner.install(port)),
    ok,
    check,
    test: ok && test ? await runTest(port, test, all, setting) : null,
  };
}

function testOf({ test, file }: Port): PortTest {
  if (test) return test;
  throw new UsageError(`${file}: this port has no test`, { hint: "Give a script as `test.run`." });
}

function withNeeds(ports: readonly Port[]): Port[] {
  return ports.flatMap((port) => [...withNeeds(port.needs), port]);
}

async function prepare(recipe: Recipe, ports: Port[], options: PortOptions): Promise<Setting> {
  const goal = await planHere(recipe);
  if (goal.task.kind !== "prefix") throw new Error(`${goal.name} is no toolchain`);
  await realise(recipe, goal, options);
  const toolchain = register(recipe, goal);
  const findings = new Map<string, Findings>();
  for (const port of ports) findings.set(port.file, await findRequirements(port, port.uses));
  const planner = new PortPlanner({
    digest: digestPath,
    patch: readPatch,
    identity(port, name) {
      const finding = findings.get(port.file)?.get(name);
      return finding?.path === undefined ? undefined : finding.identity;
    },
    toolchain: { name: goal.name, key: goal.key, assembly: goal.task.assembly },
    environment: runnerEnvironment(toolchain),
  });
  return { recipe, toolchain, planner, options };
}

async function runSteps(goal: Step, ports: readonly Port[], options: BuildOptions): Promise<void> {
  const stated = {
    requires: Object.fromEntries(ports.flatMap((port) => Object.entries(port.requires))),
    variables: Object.fromEntries(ports.flatMap((port) => Object.entries(port.variables))),
  };
  await realiseSteps(goal, options, (names) => demand(stated, names, `"${goal.name}" needs`));
}

function checkPorts(steps: readonly PortStep[], toolchain: Toolchain): FileReport[] {
  const folders = steps.map((step) => path.join(outputOf(step), libdirOf(toolchain)));
  return steps.flatMap((step) => checkTree(outputOf(step), { toolchain, folders }));
}

function installedAs(step: PortStep): { name: string; entry: string; needs: string[] } {
  const { name, needs } = step.task.port;
  return { name, entry: entryName(step), needs: needs.map((need) => need.name) };
}

function runTest(port: Port, test: PortTest, all: Port[], setting: Setting): Promise<TestReport> {
  const { recipe, toolchain, planner, options } = setting;
  const lending = { ...options, direct: canRunDirectly(recipe), humble: true };
  return lendHost(recipe, toolchain, lending, async ({ host, environment, runs }) => {
    const step = planner.test(port, test, environment, host.destination === undefined);
    await runSteps(step, all, options);
    const log = logOf(step);
    if (runs() > 0) return { host: host.name, evidence: host.evidence, runs: runs(), log };
    throw new WorkError(`the tests of ${port.name} started no program on ${host.name}`, {
      hint: `They may have to be turned on, with \`test.options\`.\nLog: ${log}`,
    });
  });
}

import { WorkError } from "../../base/errors.js";
import { canRunDirectly, lendHost } from "../../catalog/lend.js";
import type { BuildOptions } from "../../engine/steps/realise.js";
import { logOf } from "../../engine/store/layout.js";
import type { Evidence } from "../../hosts/host.js";
import type { Build } from "../../toolchain/built/adopt.js";
import type { Toolchain } from "../../toolchain/toolchain.js";
import { runPortSteps } from "./builder.js";
import type { PortPlanner } from "./plan.js";
import type { Port, PortTest } from "./port.js";
import type { SuiteReport } from "./suite.js";

const SELF_CONTAINED: Evidence["level"][] = ["simulator", "emulated-loader", "user-emulator"];

export interface TestReport {
  host: string;
  evidence: Evidence;
  /** How many target programs the tests started. */
  runs: number;
  suite: SuiteReport | null;
  log: string;
}

/** Runs a port's tests on a host. */
export function runTest(
  { build, planner }: { build: Build; planner: PortPlanner },
  port: Port,
  test: PortTest,
  toolchain: Toolchain,
  options: BuildOptions & { host?: string },
): Promise<TestReport> {
  const lending = { ...options, direct: canRunDirectly(build.recipe) };
  return lendHost(build.recipe, toolchain, lending, async ({ host, environment, runs }) => {
    let suite: SuiteReport | null = null;
    const step = planner.test(port, test, {
      environment,
      sharesFiles: host.destination === undefined,
      isSelfContained: SELF_CONTAINED.includes(host.evidence.level),
      onSuite: (report) => (suite = report),
    });
    await runPortSteps(build, step, options);
    const log = logOf(step);
    if (runs() > 0) return { host: host.name, evidence: host.evidence, runs: runs(), suite, log };
    throw new WorkError(
      "nothing-ran",
      `the tests of ${port.name} started no program on ${host.name}`,
      {
        hint: `They may have to be turned on, with \`test.options\`.\nLog: ${log}`,
      },
    );
  });
}

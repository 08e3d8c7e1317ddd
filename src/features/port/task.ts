import type { Findings } from "../../engine/requirements/find.js";
import type { Step, Task } from "../../engine/steps/step.js";
import type { Keyed } from "../../engine/store/layout.js";
import type { Port } from "./port.js";
import type { SuiteReport } from "./suite.js";

export interface PortTask {
  port: Port;
  source: Step;
  /** The toolchain, and the ports that go in it. */
  toolchain: Keyed & { triple: string };
  ports: Step[];
  /** What is built for the build machine, by the names of the port's `tools`. */
  tools: Map<string, Step>;
  /** The library that lets a build start target programs, if the port asks for it. */
  direct: Step | undefined;
  /** Where this machine has what the port requires. */
  findings: Findings;
  /** What lets its commands run target programs. */
  environment: NodeJS.ProcessEnv;
  /** The finished build stays where it is, for the port's suite. */
  keepsBuild: boolean;
  /** This is set in the step that tests the port, and does not install it. */
  test?: Testing;
}

export interface Testing {
  environment: NodeJS.ProcessEnv;
  sharesFiles: boolean;
  /** Each program is a child of the test, and no server or login needs the user's identity. */
  isSelfContained: boolean;
  onSuite: (report: SuiteReport) => void;
}

export type PortStep = Step<PortTask & Task>;

export function portTask(task: PortTask): PortTask & Task {
  return {
    ...task,
    isWorthSharing: true,
    run: async (context) => (await import("./build.js")).runPortTask(task, context),
  };
}

export function isPortStep(step: Step): step is PortStep {
  return "port" in step.task;
}

import { randomUUID } from "node:crypto";
import { parseTemplate } from "../recipe/template.js";
import type { PlanInputs } from "../steps/plan.js";
import { partOf, planSources } from "../steps/plan-sources.js";
import { UsageError } from "../errors/errors.js";
import type { Assembly, PortTask, Step } from "../steps/step.js";
import { digestValue } from "../store/digest.js";
import type { Keyed } from "../store/layout.js";
import { textsOf, type Port, type PortTest } from "./port.js";

/** Raised when a change to xtc alters what the same port gives. */
const KEY_VERSION = 1;

export interface PortPlanInputs extends Pick<PlanInputs, "digest" | "patch"> {
  identity(port: Port, requirement: string): string | undefined;
  toolchain: Keyed & { assembly: Assembly };
  environment: NodeJS.ProcessEnv;
}

export type PortStep = Step & { task: PortTask };

/** Plans the ports of one toolchain. A port that several need is one step. */
export class PortPlanner {
  private readonly steps = new Map<string, PortStep>();

  constructor(private readonly inputs: PortPlanInputs) {}

  /** The step whose output is the port's tree. */
  install(port: Port): PortStep {
    const known = this.steps.get(port.name);
    if (known && known.task.port.file !== port.file) {
      throw new UsageError(
        `two ports are called ${port.name}: ${known.task.port.file} and ${port.file}`,
        {
          hint: "Rename one, or make every `needs` lead to the same file.",
        },
      );
    }
    const step = known ?? this.planInstall(port);
    this.steps.set(port.name, step);
    return step;
  }

  /** A step that builds the port again with its tests, and runs them in `environment`. */
  test(port: Port, test: PortTest, environment: NodeJS.ProcessEnv, sharesFiles: boolean): PortStep {
    const installed = this.install(port);
    const ports = this.closure([...port.needs, ...test.needs, port]);
    return {
      name: `test ${port.name}`,
      key: digestValue(randomUUID()),
      transient: true,
      needs: [installed.task.source, ...ports],
      requires: port.uses,
      task: { ...installed.task, ports, test: { environment, sharesFiles } },
    };
  }

  /** The steps of these ports and of all that they need, each after its needs. */
  closure(ports: readonly Port[]): PortStep[] {
    return [...new Set(ports.flatMap((port) => [...this.closure(port.needs), this.install(port)]))];
  }

  private planInstall(port: Port): PortStep {
    const { name, archives, paths, patches, build, variables } = port;
    const { toolchain, environment } = this.inputs;
    const part = partOf(name, { from: name, paths }, patches.map(this.inputs.patch));
    const [source] = planSources({ [name]: { archives } }, [part]).values();
    if (!source) throw new Error(`${name} has no source`);
    const ports = this.closure(port.needs);
    const used = textsOf(build).flatMap((text) => parseTemplate(text).names);
    const key = digestValue({
      version: KEY_VERSION,
      build,
      variables: ["prefix", "libdir", ...used].map((each) => variables[each]),
      inputs: Object.entries(port.inputs).map(([as, place]) => [as, this.inputs.digest(place)]),
      host: port.uses.map((requirement) => this.inputs.identity(port, requirement)),
      needs: [toolchain, source, ...ports].map((each) => each.key),
    });
    const stage = toolchain.assembly;
    return {
      name: `port ${name}`,
      key,
      needs: [source, ...ports],
      requires: port.uses,
      task: { kind: "port", port, source, stage, toolchain, ports, environment },
    };
  }
}

import { randomUUID } from "node:crypto";
import { UsageError } from "../../base/errors.js";
import { digestValue } from "../../base/files/digest.js";
import { identityOf, type Findings } from "../../engine/requirements/find.js";
import { partOf, planSources } from "../../engine/sources/plan.js";
import type { Step } from "../../engine/steps/step.js";
import { parseTemplate } from "../../recipe/template.js";
import type { PlanInputs } from "../../toolchain/plan/steps.js";
import { textsOf, withNeeds, type Port, type PortTest } from "./port.js";
import { portTask, type PortStep } from "./task.js";

/** Raise this when a change to xtc alters what the same port gives. */
const KEY_VERSION = 3;

export interface PortPlanInputs extends Pick<PlanInputs, "digest" | "changed" | "patch"> {
  findings(port: Port): Findings;
  toolchain: Step;
  triple: string;
  environment: NodeJS.ProcessEnv;
}

/** Plans the ports of one toolchain. A port that several need is one step. */
export class PortPlanner {
  private readonly steps = new Map<string, PortStep>();

  constructor(private readonly inputs: PortPlanInputs) {}

  /** The step whose output is the port's tree. */
  install(port: Port): PortStep {
    const known = this.steps.get(port.name);
    if (known && known.task.port.file !== port.file) {
      throw new UsageError(
        "name-clash",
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
      needs: [this.inputs.toolchain, installed.task.source, ...ports],
      requires: port.uses,
      task: portTask({ ...installed.task, ports, test: { environment, sharesFiles } }),
    };
  }

  /** The steps of these ports and of all that they need, each after its needs. */
  closure(ports: readonly Port[]): PortStep[] {
    return withNeeds(ports).map((port) => this.install(port));
  }

  private planInstall(port: Port): PortStep {
    const { name, archives, paths, patches, build, variables } = port;
    const { toolchain, triple, environment } = this.inputs;
    const findings = this.inputs.findings(port);
    const part = partOf(name, { from: name, paths }, patches.map(this.inputs.patch));
    const [source] = planSources({ [name]: { archives } }, [part]).values();
    if (!source) throw new Error(`${name} has no source`);
    const direct = port.needs.map((need) => this.install(need));
    const ports = new Set<Step>();
    // A need that another has brought along has brought its own needs too.
    for (const need of direct.toReversed()) {
      if (!ports.has(need)) for (const each of [...need.task.ports, need]) ports.add(each);
    }
    const used = textsOf(build).flatMap((text) => parseTemplate(text).names);
    const key = digestValue({
      version: KEY_VERSION,
      build,
      licenseFiles: port.licenseFiles,
      variables: ["prefix", "libdir", ...used].map((each) => variables[each]),
      inputs: Object.entries(port.inputs).map(([as, place]) => [as, this.inputs.digest(place)]),
      host: port.uses.map((requirement) => identityOf(findings, requirement)),
      needs: [toolchain, source, ...direct].map((each) => each.key),
    });
    return {
      name: `port ${name}`,
      key,
      needs: [toolchain, source, ...ports],
      requires: port.uses,
      changedInput: () => this.inputs.changed(Object.values(port.inputs)),
      task: portTask({
        port,
        source,
        findings,
        environment,
        toolchain: { name: toolchain.name, key: toolchain.key, triple },
        ports: [...ports],
      }),
    };
  }
}

import { randomUUID } from "node:crypto";
import { UsageError } from "../../base/errors.js";
import { digestValue } from "../../base/files/digest.js";
import { identityOf, type Findings } from "../../engine/requirements/find.js";
import type { Step } from "../../engine/steps/step.js";
import { parseTemplate } from "../../recipe/template.js";
import type { Edit } from "../../toolchain/edits/tree.js";
import type { PlanInputs } from "../../toolchain/plan/steps.js";
import { planNativeTool } from "./native.js";
import { textsOf, withNeeds, type Port, type PortTest } from "./port.js";
import { planPortSource } from "./source.js";
import { portTask, type PortStep, type Testing } from "./task.js";

/** Raise this when a change to xtc alters what the same port gives. */
const KEY_VERSION = 3;

export interface PortPlanInputs extends Pick<PlanInputs, "digest" | "changed" | "patch"> {
  findings(port: Port): Findings;
  toolchain: Step;
  triple: string;
  environment: NodeJS.ProcessEnv;
  /** The library that lets builds start target programs, where this machine can use it. */
  direct: Step | undefined;
  /** The ports whose tests will run. */
  tested: readonly Port[];
  /** The work trees that stand for the patches of their ports. */
  edits: ReadonlyMap<Port, Edit>;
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

  /** A step that runs a port's tests, in a build of its own or in the one that was kept. */
  test(port: Port, test: PortTest, testing: Testing): PortStep {
    const { task, incremental } = this.install(port);
    const ports = this.closure([...port.needs, ...test.needs, port]);
    return {
      name: `test ${port.name}`,
      key: digestValue(randomUUID()),
      transient: true,
      incremental,
      needs: [this.inputs.toolchain, task.source, ...task.tools.values(), ...ports],
      requires: [...port.uses, ...test.uses],
      task: portTask({ ...task, ports, test: testing }),
    };
  }

  /** The steps of these ports and of all that they need, each after its needs. */
  closure(ports: readonly Port[]): PortStep[] {
    return withNeeds(ports).map((port) => this.install(port));
  }

  private planInstall(port: Port): PortStep {
    const { name, patches, build, variables } = port;
    const { toolchain, triple, environment } = this.inputs;
    const findings = this.inputs.findings(port);
    const applied = this.inputs.edits.get(port)?.patches ?? patches.map(this.inputs.patch);
    const source = planPortSource(port, applied, this.inputs);
    const tools = new Map(
      port.tools.map((tool) => [tool.name, planNativeTool(tool, source, findings)]),
    );
    const { direct } = this.inputs;
    if (build.direct && !direct) {
      throw new UsageError(
        "not-offered",
        `${port.file}: \`build.direct\` needs Linux, and a recipe that has \`run.direct\``,
      );
    }
    const named = port.needs.map((need) => this.install(need));
    const ports = new Set<Step>();
    // A need that another has brought along has brought its own needs too.
    for (const need of named.toReversed()) {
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
      needs: [toolchain, source, ...named, ...tools.values()].map((each) => each.key),
    });
    const keepsBuild = port.test?.suite !== undefined && this.inputs.tested.includes(port);
    return {
      name: `port ${name}`,
      key,
      incremental: keepsBuild ? { name: `build ${name}`, key, trees: [] } : undefined,
      needs: [
        toolchain,
        source,
        ...ports,
        ...tools.values(),
        ...(build.direct && direct ? [direct] : []),
      ],
      requires: port.uses,
      changedInput: () => this.inputs.changed(Object.values(port.inputs)),
      task: portTask({
        port,
        source,
        findings,
        environment,
        tools,
        direct,
        keepsBuild,
        toolchain: { name: toolchain.name, key: toolchain.key, triple },
        ports: [...ports],
      }),
    };
  }
}

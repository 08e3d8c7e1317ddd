import { WorkError, XtcError } from "../../base/errors.js";
import type { BuildOptions } from "../../engine/steps/realise.js";
import { isStored } from "../../engine/store/entry.js";
import { entryName } from "../../engine/store/layout.js";
import { hasErrors } from "../../irix/check/check.js";
import { formatReports } from "../../irix/check/format.js";
import { portShelf } from "../../recipe/locate.js";
import { overtakenError, type Build } from "../../toolchain/built/adopt.js";
import type { BuildRecord, PortRecord } from "../../toolchain/built/record.js";
import { recordOf, toolchainOf } from "../../toolchain/built/registry.js";
import { selectionWords, toolchainLabel } from "../../toolchain/toolchain.js";
import { checkPort, plannerFor, recordFor, runPortSteps } from "./builder.js";
import { installPorts } from "./install.js";
import { PortLoader } from "./load.js";
import type { Port } from "./port.js";
import type { PortStep } from "./task.js";

/**
 * Builds again the ports that a new toolchain, or a new version of one of their needs, has put out
 * of the toolchain. One that fails stays out, and is tried again by the next build.
 */
export async function restorePorts(build: Build, options: BuildOptions): Promise<void> {
  const failed = new Set<string>();
  const errors: XtcError[] = [];
  for (;;) {
    const record = recordOf(build.recipe.selection);
    if (record?.entry !== entryName(build.goal)) throw overtakenError(build.recipe);
    const pending = record.ports.filter((port) => port.pending);
    const due = pending.filter(({ name }) => !failed.has(name));
    if (pending.length === 0) return;
    if (due.length === 0) throw failure(record, pending, errors[0]);

    // A need whose own file has changed is replaced too, which may put further ports out.
    const ports = loadAll(build, record, due, errors);
    const steps = await buildAll(build, record, ports, options, errors);
    await installPorts(record.toolchain, steps.map(recordFor), options.signal);
    const installed = new Set(steps.map(({ task }) => task.port.name));
    for (const { name } of due) if (!installed.has(name)) failed.add(name);
  }
}

function loadAll(
  { recipe }: Build,
  record: BuildRecord,
  due: readonly PortRecord[],
  errors: XtcError[],
): Port[] {
  const files = new Map<string, string>();
  for (const { name, reference } of record.ports) {
    const file = reference === undefined ? undefined : portShelf.find(reference);
    if (file !== undefined) files.set(name, file);
  }
  const loader = new PortLoader(recipe, files);
  return due.flatMap(({ name, reference }) => {
    try {
      const file = files.get(name);
      if (file !== undefined) return loader.load(file);
      throw new WorkError("no-such-file", `${reference ?? `the file of ${name}`} cannot be found`, {
        hint: "Give `xtc port` the port's file.",
      });
    } catch (error) {
      if (!(error instanceof XtcError)) throw error;
      errors.push(error);
      return [];
    }
  });
}

/** The steps of those ports and needs that were built, and that pass the check. */
async function buildAll(
  build: Build,
  record: BuildRecord,
  ports: Port[],
  options: BuildOptions,
  errors: XtcError[],
): Promise<PortStep[]> {
  const steps = (await plannerFor(build, ports)).closure(ports);
  await runPortSteps(build, steps, { ...options, keepGoing: true }).catch((error: unknown) => {
    if (!(error instanceof XtcError) || options.signal.aborted) throw error;
    errors.push(error);
  });
  const good = new Set<PortStep>();
  for (const step of steps) {
    if (!isStored(step) || !step.task.ports.every((need) => good.has(need as PortStep))) continue;
    const check = checkPort(step, toolchainOf(record)) ?? [];
    if (!check.some(({ findings }) => hasErrors(findings))) good.add(step);
    else
      errors.push(
        new WorkError(
          "port-left-out",
          `${step.task.port.name} fails the check:\n${formatReports(check)}`,
        ),
      );
  }
  return [...good];
}

function failure(
  { toolchain }: BuildRecord,
  pending: readonly PortRecord[],
  cause: XtcError | undefined,
): WorkError {
  const names = pending.map(({ name }) => name).join(", ");
  const remove = `xtc port NAME --remove --target ${selectionWords(toolchain.selection)}`;
  const advice = `The next \`xtc build\` tries again. To do without a port, run: ${remove}`;
  return new WorkError(
    "port-left-out",
    `${toolchainLabel(toolchain)} lacks ${names}, which could not be built again: ${cause?.message}`,
    { hint: [cause?.hint ?? [], advice].flat().join("\n"), cause },
  );
}

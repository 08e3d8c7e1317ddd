import { existsSync } from "node:fs";
import { WorkError } from "../../base/errors.js";
import { startProgress, type Progress } from "../../base/events.js";
import { remove } from "../../base/files/tree.js";
import { withHelpers, type Helpers } from "../launch/helpers.js";
import { requirementValue, type Findings } from "../requirements/find.js";
import { faultOf, isStored } from "../store/entry.js";
import { entryName, logOf, outputOf } from "../store/layout.js";
import { withMutex } from "../store/mutex.js";
import { openWorkspace, publish } from "../store/workspace.js";
import { runCommand } from "./command.js";
import type { StepContext } from "./context.js";
import { pointAtTrees } from "./excerpt.js";
import { requireSameInputs } from "./inputs.js";
import { StepLog } from "./log.js";
import { Slots } from "./slots.js";
import type { Step } from "./step.js";

const SPARE_STEPS = 8;

export interface ExecuteOptions {
  findings: Findings;
  jobs: number;
  signal: AbortSignal;
  distcc?: string | undefined;
  keepGoing?: boolean | undefined;
  onFailure?: ((step: Step, error: unknown) => void) | undefined;
}

interface Run extends ExecuteOptions {
  helpers: Helpers;
  slots: Slots;
  progress: Progress;
}

/**
 * Runs steps, given in order, each as soon as its needs are met. It fails as the first one does.
 */
export function execute(steps: readonly Step[], options: ExecuteOptions): Promise<void> {
  return withHelpers(options.distcc, options.jobs, (helpers) => runAll(steps, options, helpers));
}

async function runAll(
  steps: readonly Step[],
  options: ExecuteOptions,
  helpers: Helpers,
): Promise<void> {
  const failure = new AbortController();
  const signal = AbortSignal.any([options.signal, failure.signal]);
  const progress = await startProgress(steps);
  const run: Run = { ...options, signal, helpers, progress, slots: new Slots(options.jobs) };

  // Each open step has a lock, a log and a folder, so hundreds of ports must not open at once.
  const open = new Slots(2 * options.jobs + SPARE_STEPS);
  const errors: unknown[] = [];

  // No promise here rejects, so that every child has ended before the failure is reported.
  const ended = new Map<Step, Promise<boolean>>();
  const start = async (step: Step): Promise<boolean> => {
    const needs = await Promise.all(step.needs.flatMap((need) => ended.get(need) ?? []));
    if (needs.includes(false)) {
      progress.end(step, "stopped");
      return false;
    }
    try {
      const onWait = (): void => progress.update(step, "waiting for another xtc");
      const place = entryName(step.incremental ?? step);
      await open.use(1, () => withMutex(place, { signal, onWait }, () => runStep(step, run)));
      progress.end(step, "done");
      return true;
    } catch (error) {
      progress.end(step, signal.aborted ? "stopped" : "failed");
      errors.push(error);
      options.onFailure?.(step, error);
      if (!options.keepGoing) failure.abort(error);
      return false;
    }
  };
  for (const step of steps) ended.set(step, start(step));
  await Promise.all(ended.values());
  await progress.close();
  signal.throwIfAborted();
  if (errors.length > 0) throw errors[0];
}

async function runStep(step: Step, run: Run): Promise<void> {
  const { findings, helpers, signal, slots, progress } = run;
  const { incremental } = step;
  const linked = step.task.linksToNeeds ? step.needs : [];
  if (isStored(step)) return;
  const report = (status: string): void => progress.update(step, status);
  const workspace = await openWorkspace(incremental ?? step, signal);
  const log = new StepLog(logOf(step));
  if (existsSync(outputOf(step))) log.write(`Building it again: ${faultOf(entryName(step))}.`);
  const context: StepContext = {
    workspace,
    signal,
    findings,
    helpers,
    report,
    jobs: slots.total,
    tool: (requirement) => requirementValue(findings, `host.${requirement}`),
    log: (line) => log.write(line),
    run: (command, options) =>
      runCommand(command, { folder: workspace.folder, log, signal, report }, options),
    withJobs: (wanted, work) =>
      slots.use(wanted, (jobs) => {
        signal.throwIfAborted();
        progress.begin(step);
        return work(jobs);
      }),
  };
  try {
    await step.task.run(context).finally(() => requireSameInputs(step, workspace));
    if (step.transient) await remove(workspace.folder);
    else await publish(step, workspace, { keep: incremental !== undefined, linked });
  } catch (error) {
    if (!(error instanceof WorkError) || signal.aborted) throw error;
    const hint = [error.hint ?? [], `Log: ${log.file}`].flat().join("\n");
    const message = pointAtTrees(error.message, workspace.folder, incremental?.trees ?? []);
    throw new WorkError(error.code, `step "${step.name}" failed: ${message}`, {
      hint,
      cause: error,
    });
  } finally {
    log.close();
  }
}

import type { Findings } from "../requirements/find.js";
import { isStored } from "../store/entry.js";
import { defaultJobs } from "./resources.js";
import { stepsFor, type Goals, type Step } from "./step.js";

export interface BuildOptions {
  signal: AbortSignal;
  jobs?: number | undefined;
  /** These are distcc's servers, written as in DISTCC_HOSTS. */
  distcc?: string | undefined;
  /** Folders of finished steps. */
  cacheFrom?: string | undefined;
  cacheTo?: string | undefined;
  /** After a failure, the steps that do not rest on it still run. */
  keepGoing?: boolean | undefined;
  onFailure?: ((step: Step, error: unknown) => void) | undefined;
}

export interface Work {
  fetched: Step[];
  run: Step[];
}

/** Gets the goals into the store. `demand` finds what the steps to run need of this machine. */
export async function realiseSteps(
  goals: Goals,
  options: BuildOptions,
  demand: (steps: Step[]) => Promise<Findings>,
): Promise<Work> {
  const {
    signal,
    cacheFrom,
    cacheTo,
    distcc,
    keepGoing,
    onFailure,
    jobs = defaultJobs(),
  } = options;
  await (await import("../store/mutex.js")).holdStore(signal);
  const share = (): Promise<typeof import("./share.js")> => import("./share.js");
  const fetched = cacheFrom ? await (await share()).fetchSteps(goals, cacheFrom, signal) : [];
  const run = stepsFor(goals, isStored);
  if (run.length > 0) {
    const findings = await demand(run);
    const { execute } = await import("./execute.js");
    await execute(run, { findings, signal, jobs, distcc, keepGoing, onFailure });
  }
  if (cacheTo) await (await share()).shareSteps(goals, cacheTo, signal);
  return { fetched, run };
}

/** What `realiseSteps` would do now. */
export async function forecast(goal: Goals, { cacheFrom }: Partial<BuildOptions>): Promise<Work> {
  const fetched = cacheFrom ? (await import("./share.js")).offeredSteps(goal, cacheFrom) : [];
  return { fetched, run: stepsFor(goal, (step) => isStored(step) || fetched.includes(step)) };
}

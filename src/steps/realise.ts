import type { Findings } from "../requirements/find.js";
import { isStored } from "../store/layout.js";
import { defaultJobs } from "./resources.js";
import { stepsFor, type Step } from "./step.js";

export interface BuildOptions {
  signal: AbortSignal;
  jobs?: number | undefined;
  /** Servers, as in DISTCC_HOSTS. */
  distcc?: string | undefined;
  /** Folders of finished steps. */
  cacheFrom?: string | undefined;
  cacheTo?: string | undefined;
}

export interface Work {
  fetched: Step[];
  run: Step[];
}

/** Gets `goal` into the store. `demand` finds what the steps that must run need of this machine. */
export async function realiseSteps(
  goal: Step,
  options: BuildOptions,
  demand: (requirements: string[]) => Promise<Findings>,
): Promise<Work> {
  const { signal, cacheFrom, cacheTo, distcc, jobs = defaultJobs() } = options;
  const share = (): Promise<typeof import("./share.js")> => import("./share.js");
  const fetched = cacheFrom ? await (await share()).fetchSteps(goal, cacheFrom, signal) : [];
  const run = stepsFor(goal, isStored);
  if (run.length > 0) {
    const findings = await demand(run.flatMap((step) => step.requires));
    const { execute } = await import("./execute.js");
    await execute(run, { findings, signal, jobs, distcc });
  }
  if (cacheTo) await (await share()).shareSteps(goal, cacheTo, signal);
  return { fetched, run };
}

/** What `realiseSteps` would do now. */
export async function forecast(goal: Step, { cacheFrom }: Partial<BuildOptions>): Promise<Work> {
  const fetched = cacheFrom ? (await import("./share.js")).offeredSteps(goal, cacheFrom) : [];
  return { fetched, run: stepsFor(goal, (step) => isStored(step) || fetched.includes(step)) };
}

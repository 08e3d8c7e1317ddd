import { isStored } from "../store/entry.js";
import { logOf, outputOf } from "../store/layout.js";
import type { Work } from "./realise.js";
import { stepsFor, type Goals, type Step } from "./step.js";

export interface StepSummary {
  name: string;
  key: string;
  /** A step is skipped if it is not in the store, but all that rests on it is. */
  action: "run" | "fetch" | "reuse" | "skip";
  needs: string[];
  output: string;
  log: string;
}

/** What a build of `goal` did, or would do. */
export function describeSteps(goal: Goals, { run, fetched }: Work): StepSummary[] {
  const running = new Set(run);
  const actionOf = (step: Step): StepSummary["action"] => {
    if (running.has(step)) return "run";
    if (fetched.includes(step)) return "fetch";
    return isStored(step) ? "reuse" : "skip";
  };
  return stepsFor(goal).map((step) => ({
    name: step.name,
    key: step.key,
    action: actionOf(step),
    needs: step.needs.map(({ name }) => name),
    output: outputOf(step),
    log: logOf(step),
  }));
}

import { isStored, logOf, outputOf } from "../store/layout.js";
import { stepsFor, type Step } from "./step.js";

export interface StepSummary {
  name: string;
  key: string;
  /** A step is skipped if it is not in the store, but all that rests on it is. */
  action: "run" | "reuse" | "skip";
  needs: string[];
  output: string;
  log: string;
}

/** What a build of `goal` would do now. */
export function describeSteps(goal: Step): StepSummary[] {
  const pending = new Set(stepsFor(goal, isStored));
  return stepsFor(goal).map((step) => ({
    name: step.name,
    key: step.key,
    action: pending.has(step) ? "run" : isStored(step) ? "reuse" : "skip",
    needs: step.needs.map(({ name }) => name),
    output: outputOf(step),
    log: logOf(step),
  }));
}

import { formatTable } from "../../base/text.js";
import type { StepSummary } from "../../engine/steps/describe.js";

export function formatSteps(steps: readonly StepSummary[]): string {
  const rows = steps.map(({ name, action, key }) => [name, action, key.slice(0, 16)]);
  return formatTable([["STEP", "ACTION", "KEY"], ...rows]);
}

import type { Helpers } from "../launch/helpers.js";
import { requirementValue, type Findings } from "../requirements/find.js";
import type { Workspace } from "../store/workspace.js";
import type { CommandOptions } from "./command.js";

/** What a running step may use. */
export interface StepContext {
  workspace: Workspace;
  signal: AbortSignal;
  findings: Findings;
  helpers: Helpers;
  /** The path of one of the step's requirements. */
  tool: (requirement: string) => string;
  /** Runs a program in a scrubbed environment, with its output in the step's log. */
  run: (command: readonly string[], options?: CommandOptions) => Promise<void>;
  /** Runs `work` when `wanted` jobs, or all that there are, are free. */
  withJobs: <T>(wanted: number, work: (jobs: number) => Promise<T>) => Promise<T>;
  /** All the jobs that there are. */
  jobs: number;
  log: (line: string) => void;
  /** Shows how far the step is. */
  report: (status: string) => void;
}

/** The context of a step that has looked for its own requirements. */
export function withFindings(context: StepContext, findings: Findings): StepContext {
  return { ...context, findings, tool: (name) => requirementValue(findings, `host.${name}`) };
}

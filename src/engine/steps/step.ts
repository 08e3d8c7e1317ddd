import type { Keyed } from "../store/layout.js";
import type { StepContext } from "./context.js";

/** A unit of work whose output is one folder of the store. */
export interface Step<Work extends Task = Task> extends Keyed {
  /** The steps whose outputs it reads. */
  needs: Step[];
  /** Names from the recipe's `requires`. */
  requires: string[];
  task: Work;
  /** Finds a file of the user's that is in the key, and has changed since it was planned. */
  changedInput?: () => string | undefined;
  /** The step is run only for its verdict. It has no output, and is never up to date. */
  transient?: boolean;
  /** While a step's source is being edited, its builds share this folder, one after another. */
  incremental?: Incremental | undefined;
}

export interface Incremental extends Keyed {
  /** The work trees that its source comes from. */
  trees: string[];
}

/** The work of a step. Whoever plans the step supplies it, so the engine knows no kind of work. */
export interface Task {
  /** Fills `context.workspace.out`. */
  run(context: StepContext): Promise<void>;
  /** It takes longer to run again than to fetch from a shared folder. */
  isWorthSharing?: boolean;
  /** Its output has hard links into those of its needs, whose digests are therefore known. */
  linksToNeeds?: boolean;
}

/** One step that is wanted, or several. */
export type Goals = Step | readonly Step[];

/** The goals and what they rest on, each after its needs. The walk stops at what `skip` picks. */
export function stepsFor(goals: Goals, skip: (step: Step) => boolean = () => false): Step[] {
  const seen = new Set<Step>();
  const ordered: Step[] = [];
  const visit = (step: Step): void => {
    if (seen.has(step)) return;
    seen.add(step);
    if (skip(step)) return;
    step.needs.forEach(visit);
    ordered.push(step);
  };
  [goals].flat().forEach(visit);
  return ordered;
}

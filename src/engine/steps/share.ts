import { statSync } from "node:fs";
import { UsageError, WorkError } from "../../base/errors.js";
import { inform, warn } from "../../base/events.js";
import { isStored } from "../store/entry.js";
import { SharedCache } from "../store/shared.js";
import { stepsFor, type Goals, type Step } from "./step.js";

/** A step that has no output cannot be shared. */
function isWorthSharing({ task, transient }: Step): boolean {
  return !transient && task.isWorthSharing === true;
}

function openCache(option: string, folder: string): SharedCache {
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() !== false) {
    return new SharedCache(folder);
  }
  throw new UsageError("no-such-file", `${option} ${folder}: not a folder`);
}

/** The steps of `goal` that would be fetched, if none were damaged. */
export function offeredSteps(goal: Goals, folder: string): Step[] {
  const cache = openCache("--cache-from", folder);
  const isOffered = (step: Step): boolean =>
    !isStored(step) && isWorthSharing(step) && cache.offers(step);
  const toRun = stepsFor(goal, (step) => isStored(step) || isOffered(step));
  return [...new Set([...[goal].flat(), ...toRun.flatMap(({ needs }) => needs)])].filter(isOffered);
}

/**
 * Fetches what the goals need and the cache has. In place of a damaged step, it tries its needs.
 */
export async function fetchSteps(
  goals: Goals,
  folder: string,
  signal: AbortSignal,
): Promise<Step[]> {
  const cache = openCache("--cache-from", folder);
  const fetched: Step[] = [];
  const visits = new Map<Step, Promise<void>>();
  const obtain = async (step: Step): Promise<void> => {
    if (isStored(step)) return;
    try {
      if (isWorthSharing(step) && cache.offers(step)) {
        await cache.fetch(step, signal);
        fetched.push(step);
        return;
      }
    } catch (error) {
      if (!(error instanceof WorkError) || signal.aborted) throw error;
      warn(`${error.message}, so "${step.name}" is built here`);
    }
    await Promise.all(step.needs.map(visit));
  };
  const visit = (step: Step): Promise<void> => {
    const started = visits.get(step) ?? obtain(step);
    visits.set(step, started);
    return started;
  };
  await Promise.all([goals].flat().map(visit));
  const lacking = [goals].flat().find((goal) => !isStored(goal));
  if (fetched.length > 0) {
    inform(`fetched from ${folder}: ${fetched.map(({ name }) => name).join(", ")}`);
  } else if (lacking) {
    warn(`${folder} has no step that "${lacking.name}" lacks`);
  }
  return fetched;
}

/** Adds the finished steps of the goals, but none that rests on a work tree's unsaved changes. */
export async function shareSteps(goals: Goals, folder: string, signal: AbortSignal): Promise<void> {
  const cache = openCache("--cache-to", folder);
  const isSaved = (step: Step): boolean => !stepsFor(step).some((each) => each.incremental);
  const steps = stepsFor(goals).filter((step) => isWorthSharing(step) && isStored(step));
  await Promise.all(steps.filter(isSaved).map((step) => cache.add(step, signal)));
}

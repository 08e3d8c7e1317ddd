import { XtcError } from "../../base/errors.js";
import type { BuildOptions } from "../../engine/steps/realise.js";
import { stepsFor, type Step } from "../../engine/steps/step.js";
import { isStored } from "../../engine/store/entry.js";
import type { Build } from "../../toolchain/built/adopt.js";
import { demandTools, runPortSteps } from "./builder.js";
import { isPortStep, type PortStep } from "./task.js";

/** The failures that `--keep-going` has passed over. Without it, each one ends the command. */
export class Failures {
  private readonly errors = new Map<Step, XtcError>();

  constructor(private readonly options: BuildOptions) {}

  /** Builds all of these steps that can be built. */
  async build(build: Build, steps: readonly PortStep[]): Promise<void> {
    if (!this.options.keepGoing) return runPortSteps(build, steps, this.options);
    // A tool that is missing would otherwise stop every port before the first has started.
    for (const step of stepsFor(steps, isStored).filter(isPortStep)) {
      await this.attempt(step, () => demandTools(step));
    }
    const onFailure = (step: Step, error: unknown): void => {
      if (this.isPassedOver(error)) this.errors.set(step, error);
    };
    const possible = steps.filter((step) => !this.causeOf(step));
    await runPortSteps(build, possible, { ...this.options, onFailure }).catch((error: unknown) => {
      if (![...this.errors.values()].some((each) => each === error)) throw error;
    });
  }

  /** Does work for a step. The result is undefined if it failed. */
  async attempt<T>(step: Step, work: () => Promise<T>): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      if (!this.isPassedOver(error)) throw error;
      this.errors.set(step, error);
      return undefined;
    }
  }

  /** The first failure that keeps a port from being whole, and the name of the port that had it. */
  causeOf(step: PortStep): { port: string; error: XtcError } | undefined {
    if (this.errors.size === 0) return undefined;
    for (const each of [...step.task.ports.filter(isPortStep), step]) {
      const error = [...stepsFor(each.task.source), each]
        .map((part) => this.errors.get(part))
        .find(Boolean);
      if (error) return { port: each.task.port.name, error };
    }
    return undefined;
  }

  private isPassedOver(error: unknown): error is XtcError {
    const { keepGoing = false, signal } = this.options;
    return keepGoing && error instanceof XtcError && !signal.aborted;
  }
}

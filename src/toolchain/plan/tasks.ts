import type { Step, Task } from "../../engine/steps/step.js";
import type { Component } from "../../recipe/recipe.js";
import type { GeneratedFile } from "../files/configuration.js";

export interface ComponentTask {
  component: Component;
  variables: Record<string, string>;
  /** The steps of the components that it names. */
  needs: Step[];
  source: Step | undefined;
  /** The toolchain so far, for a component that is built with it. */
  stage: Assembly | undefined;
}

/** A toolchain: components' outputs laid over each other, and the files that the recipe implies. */
export interface Assembly {
  triple: string;
  parts: Step[];
  files: GeneratedFile[];
}

// Each task loads its code only when it runs, so that planning stays quick.

export function componentTask(task: ComponentTask): Task {
  return {
    isWorthSharing: true,
    run: async (context) => (await import("./component.js")).runComponentTask(task, context),
  };
}

export function prefixTask(assembly: Assembly): Task {
  return {
    linksToNeeds: true,
    async run(context) {
      const { assemblePrefix } = await import("./assemble.js");
      return context.withJobs(1, () => assemblePrefix(assembly, context.workspace.out));
    },
  };
}

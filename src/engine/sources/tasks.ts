import type { Patch } from "../../formats/patch/file.js";
import type { Archive } from "../../recipe/schema.js";
import type { Step, Task } from "../steps/step.js";

export interface UnpackTask {
  archives: Archive[];
  paths: string[];
}

export interface PatchTask {
  unpacked: Step;
  paths: string[];
  patches: Patch[];
}

// Each task loads its code only when it runs, so that planning stays quick.

export function unpackTask(task: UnpackTask): Task {
  return {
    async run(context) {
      const { unpackSource } = await import("./unpack.js");
      return context.withJobs(1, () => unpackSource(task, context));
    },
  };
}

export function patchTask(task: PatchTask): Task {
  return {
    linksToNeeds: true,
    async run(context) {
      const { patchSource } = await import("./patch.js");
      return context.withJobs(1, () => patchSource(task, context));
    },
  };
}

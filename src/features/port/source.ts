import path from "node:path";
import { digestValue } from "../../base/files/digest.js";
import { layTree } from "../../base/files/tree.js";
import { partOf, planSources } from "../../engine/sources/plan.js";
import type { Step } from "../../engine/steps/step.js";
import type { Patch } from "../../formats/patch/file.js";
import type { PlanInputs } from "../../toolchain/plan/steps.js";
import type { Port } from "./port.js";

/** The files and folders of this machine that are a port's source. */
export function localSourceOf({ folder, paths }: Port): string[] {
  if (folder === undefined) return [];
  return paths.length > 0 ? paths.map((each) => path.join(folder, each)) : [folder];
}

/** The step whose output is a port's source, ready to build. */
export function planPortSource(
  port: Port,
  patches: Patch[],
  { digest, changed }: Pick<PlanInputs, "digest" | "changed">,
): Step {
  const { name, archives, folder, paths } = port;
  if (folder === undefined) {
    const part = partOf(name, { from: name, paths }, patches);
    const [step] = planSources({ [name]: { archives } }, [part]).values();
    if (!step) throw new Error(`${name} has no source`);
    return step;
  }
  const places = localSourceOf(port);
  return {
    name: `copy ${name}`,
    key: digestValue([paths, places.map(digest)]),
    needs: [],
    requires: [],
    changedInput: () => changed(places),
    task: {
      run: ({ withJobs, workspace }) =>
        withJobs(1, async () => {
          for (const place of places) {
            await layTree(place, path.join(workspace.out, path.relative(folder, place)), "copy");
          }
        }),
    },
  };
}

import { WorkError } from "../../base/errors.js";
import { withBytesShown } from "../../base/files/names.js";
import { faultOf } from "../store/entry.js";
import { mendEntry } from "../store/lay.js";
import { entryName, outputOf } from "../store/layout.js";
import { unmarkResumable, type Workspace } from "../store/workspace.js";
import type { Step } from "./step.js";

/** Fails a step whose inputs changed while it ran, since its key would not describe its output. */
export function requireSameInputs(step: Step, workspace: Workspace): void {
  const change = firstChange(step);
  if (change === undefined) return;
  unmarkResumable(workspace);
  throw new WorkError("input-changed", withBytesShown(change), {
    hint: "Run the command again. If the step itself writes there, make it work on a copy.",
  });
}

function firstChange({ needs, changedInput }: Step): string | undefined {
  const changes = needs.flatMap((need) => {
    const fault = faultOf(entryName(need));
    if (fault !== undefined) return `${outputOf(need)} changed while it was read: ${fault}`;
    return mendEntry(entryName(need)).map(
      (name) => `${name}, which toolchains share, was written to; it has been put back`,
    );
  });
  const file = changedInput?.();
  return changes[0] ?? (file && `${file} changed while it was read`);
}

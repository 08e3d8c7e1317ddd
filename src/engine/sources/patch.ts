import { existsSync, readFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import path from "node:path";
import { WorkError } from "../../base/errors.js";
import { layTree } from "../../base/files/tree.js";
import { changesOf, type Patch } from "../../formats/patch/file.js";
import { rejectedHunks } from "../../formats/patch/hunks.js";
import { CommandError } from "../steps/command.js";
import type { StepContext } from "../steps/context.js";
import { outputOf } from "../store/layout.js";
import type { PatchTask } from "./tasks.js";

/** Lists what the patches touch, one path a line, for builds that compile only those files. */
export const PATCHED_FILES = "PATCHED_FILES";

/** Makes one component's part of a source, with its patches applied. */
export async function patchSource(task: PatchTask, context: StepContext): Promise<void> {
  const { out } = context.workspace;
  for (const part of task.paths) {
    // git replaces a file and never writes into it, so the unpacked source is safe.
    await layTree(path.join(outputOf(task.unpacked), part), path.join(out, part), "link");
  }
  for (const [index, patch] of task.patches.entries()) {
    context.report(`${index + 1}/${task.patches.length}`);
    await applyPatch(patch, context);
  }
  const touched = task.patches.flatMap(changesOf).flatMap(({ before, after }) => [before, after]);
  const names = [...new Set(touched)].filter((name) => name !== undefined).sort();
  await writeFile(path.join(out, PATCHED_FILES), names.map((name) => `${name}\n`).join(""));
}

async function applyPatch(patch: Patch, context: StepContext): Promise<void> {
  const { folder, out } = context.workspace;
  const copy = path.join(folder, path.basename(patch.file));
  await writeFile(copy, patch.text, "latin1");
  try {
    await context.run([context.tool("git"), "apply", "--whitespace=nowarn", copy], {
      cwd: out,
      // Were XTC_HOME inside some repository, git would take paths from its top and skip them all.
      env: { GIT_DIR: path.join(folder, "no-repository"), GIT_CONFIG_NOSYSTEM: "1" },
    });
  } catch (error) {
    if (!(error instanceof CommandError)) throw error;
    const lines = [error.excerpt, ...rejectedHunks(patch, error.excerpt)];
    throw new WorkError("patch-rejected", `${patch.file} does not apply:\n${lines.join("\n")}`, {
      hint:
        lineEndHint(patch, out) ??
        "Make it again, against the source and the earlier patches. " +
          "For a recipe's patch, `xtc patch edit` stops there and lets you mend it.",
      cause: error,
    });
  }
}

function lineEndHint(patch: Patch, source: string): string | undefined {
  const patchHasCrlf = patch.text.includes("\r\n");
  const odd = changesOf(patch).find(({ before }) => {
    const file = path.join(source, before ?? "");
    return before && existsSync(file) && readFileSync(file).includes("\r\n") !== patchHasCrlf;
  });
  if (!odd) return undefined;
  const [ofFile, ofPatch] = patchHasCrlf ? ["LF", "CRLF"] : ["CRLF", "LF"];
  return (
    `The line ends differ: ${odd.before} has ${ofFile}, and the patch's hunks have ${ofPatch}. ` +
    "Make the patch again with git diff, and do not convert it."
  );
}

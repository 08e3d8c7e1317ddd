import { WorkError } from "../../base/errors.js";
import { CommandError } from "../steps/command.js";
import type { StepContext } from "../steps/context.js";
import { obtainArchive } from "./download.js";
import type { UnpackTask } from "./tasks.js";

/** Unpacks the wanted paths of whichever of a source's archives can be had. */
export async function unpackSource(task: UnpackTask, context: StepContext): Promise<void> {
  const { file, archive } = await obtainArchive(task.archives, context);
  const members = task.paths.map((each) =>
    each === "." ? archive.root : `${archive.root}/${each}`,
  );
  context.report("unpacking");
  try {
    await context.run(
      [context.tool("tar"), "-xof", file, "--strip-components=1", "--", ...members],
      { cwd: context.workspace.out, env: { XZ_OPT: `--threads=${context.jobs}` } },
    );
  } catch (error) {
    if (!(error instanceof CommandError && /not found in archive/i.test(error.excerpt)))
      throw error;
    throw new WorkError("wrong-archive", error.message, {
      hint: "Check the archive's `root`, each `source.paths`, and the paths in the patches.",
      cause: error,
    });
  }
}

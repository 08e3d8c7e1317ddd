import { mkdir, readdir } from "node:fs/promises";
import path from "node:path";
import { WorkError } from "../../base/errors.js";
import { isZip } from "../../recipe/requirements.js";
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
    const tarFile = isZip(archive) ? await repack(file, context) : file;
    await context.run(
      [context.tool("tar"), "-xof", tarFile, "--strip-components=1", "--", ...members],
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

/** Gives a tar file with the contents of a zip file. */
async function repack(zip: string, context: StepContext): Promise<string> {
  const cwd = path.join(context.workspace.folder, "zip");
  await mkdir(cwd);
  // In the C locale, CMake takes no name that is not ASCII.
  const env = { LC_ALL: "C.UTF-8" };
  await context.run([context.tool("cmake"), "-E", "tar", "xf", zip], { cwd, env });
  await context.run([context.tool("tar"), "-cf", `${cwd}.tar`, "--", ...(await readdir(cwd))], {
    cwd,
  });
  return `${cwd}.tar`;
}

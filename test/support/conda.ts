import { existsSync } from "node:fs";
import path from "node:path";
import { execa, execaSync } from "execa";

export const noConda = execaSync("micromamba", ["--version"], { reject: false }).failed;
export const NEEDS_CONDA = "(needs micromamba)";

/** The folder of an environment with this package of conda-forge, which is made if need be. */
export async function condaEnvironment(spec) {
  // Beside the tests' store, since conda's programs do not all work in a path like that one's.
  const folder = path.join(process.env.XTC_HOME, "../conda", spec.replace("=", "-"));
  const channel = ["--override-channels", "--channel", "conda-forge"];
  const action = existsSync(folder) ? "install" : "create";
  await execa("micromamba", [action, "--yes", "--prefix", folder, ...channel, spec]);
  return folder;
}

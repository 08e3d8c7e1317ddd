import { existsSync, readFileSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { CMakeBuild } from "../../engine/drivers/cmake.js";
import {
  CMAKE_LANGUAGES,
  launcherEnvironment,
  placeLauncher,
} from "../../engine/launch/launcher.js";
import type { StepContext } from "../../engine/steps/context.js";
import { linkJobs } from "../../engine/steps/resources.js";
import { markResumable, unmarkResumable, type Workspace } from "../../engine/store/workspace.js";
import type { CMakeAction } from "../../recipe/recipe.js";
import { expand } from "../../recipe/template.js";
import { CMAKE_FILE } from "../toolchain.js";
import type { ComponentScope } from "./component.js";

/**
 * Configures, builds and installs a CMake project. A stopped, killed or failed build is resumed.
 */
export async function buildWithCMake(
  action: CMakeAction,
  scope: ComponentScope,
  context: StepContext,
): Promise<void> {
  const { workspace, helpers } = context;
  const project = path.resolve(scope.source ?? "", action.project);
  const cmake = new CMakeBuild(context, project, path.join(workspace.folder, "build"));
  const launcher = await placeLauncher(workspace.folder);
  const own = Object.entries(action.options).map(([name, text]): [string, string] => [
    name,
    expand(text, scope.valueOf),
  ]);
  await configureOnce(workspace, JSON.stringify([project, own]), () =>
    cmake.configure({ ...defaults(launcher, scope, context), ...Object.fromEntries(own) }),
  );
  await cmake.build(["install"], {
    env: launcherEnvironment(helpers, scope.compiling),
    remoteJobs: scope.compiling.portable.length > 0 ? (helpers.distcc?.slots ?? 0) : 0,
    onStart: (pid) => markResumable(workspace, pid),
  });
}

/** A folder that is used again is configured only for new options. Ninja sees to changed files. */
async function configureOnce(
  workspace: Workspace,
  options: string,
  configure: () => Promise<void>,
): Promise<void> {
  const record = path.join(workspace.folder, "options.json");
  if (existsSync(record) && readFileSync(record, "utf8") === options) return;
  // An interrupted configure is not resumed: CMake would have cached a killed check as a "no".
  unmarkResumable(workspace);
  await rm(path.join(workspace.folder, "build/CMakeCache.txt"), { force: true });
  await configure();
  await writeFile(record, options);
}

function defaults(
  launcher: string,
  { toolchain }: ComponentScope,
  context: StepContext,
): Record<string, string> {
  const launchers = Object.entries(CMAKE_LANGUAGES).map(([language, name]): [string, string] => [
    `CMAKE_${name}_COMPILER_LAUNCHER`,
    `bash;${launcher};${language}`,
  ]);
  return {
    CMAKE_MAKE_PROGRAM: context.tool("ninja"),
    CMAKE_INSTALL_PREFIX: context.workspace.out,
    CMAKE_JOB_POOLS: `link=${linkJobs(context.jobs)}`,
    CMAKE_JOB_POOL_LINK: "link",
    ...Object.fromEntries(launchers),
    ...(toolchain && {
      CMAKE_BUILD_TYPE: "Release",
      CMAKE_TOOLCHAIN_FILE: path.join(toolchain.prefix, CMAKE_FILE),
      // The toolchain so far may be unable to link a program.
      CMAKE_TRY_COMPILE_TARGET_TYPE: "STATIC_LIBRARY",
    }),
  };
}

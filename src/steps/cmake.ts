import { existsSync, readFileSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { execa } from "execa";
import { UsageError } from "../errors/errors.js";
import { CMAKE_LANGUAGES } from "../launch/compilers.js";
import { launcherEnvironment, placeLauncher } from "../launch/launcher.js";
import type { CMakeAction } from "../recipe/recipe.js";
import { expand } from "../recipe/template.js";
import { markResumable, unmarkResumable } from "../store/workspace.js";
import { CMAKE_FILE } from "../toolchain/toolchain.js";
import type { ComponentScope } from "./component.js";
import type { StepContext } from "./context.js";
import { linkJobs } from "./resources.js";

/** CMake, or the projects that it runs, would read these as lists, patterns or references. */
const UNSAFE_IN_PATH = /[;"\\$#[\]=\n]/;

/** Configures, builds and installs a CMake project. A stopped, killed or failed build is resumed. */
export async function buildWithCMake(
  action: CMakeAction,
  scope: ComponentScope,
  context: StepContext,
): Promise<void> {
  const { workspace, helpers } = context;
  const ninja = context.host("ninja");
  const build = path.join(workspace.folder, "build");
  checkPath(workspace.folder);
  await configure(action, build, scope, context);

  const env = launcherEnvironment(helpers, scope.compiling);
  const remote = scope.compiling.portable.length > 0 ? (helpers.distcc?.slots ?? 0) : 0;
  const commands = await execa(ninja, ["-C", build, "-t", "commands"], { lines: true });
  await context.withJobs(commands.stdout.length, (jobs) =>
    context.run([ninja, "-C", build, "-j", String(jobs + remote), "install"], {
      env,
      status: ninjaCounts,
      onStart: (pid) => markResumable(workspace, pid),
    }),
  );
}

/** In a folder that is used again, only new options call for it. Ninja sees to changed files. */
async function configure(
  action: CMakeAction,
  build: string,
  scope: ComponentScope,
  context: StepContext,
): Promise<void> {
  const { workspace } = context;
  const launcher = await placeLauncher(workspace.folder);
  const project = path.resolve(scope.source ?? "", action.project);
  const own = Object.entries(action.options).map(([name, text]): [string, string] => [
    name,
    expand(text, scope.valueOf),
  ]);
  const record = path.join(workspace.folder, "options.json");
  const stated = JSON.stringify([project, own]);
  if (existsSync(record) && readFileSync(record, "utf8") === stated) return;

  // An interrupted configure is not resumed: CMake would have cached a killed check as a "no".
  unmarkResumable(workspace);
  await rm(path.join(build, "CMakeCache.txt"), { force: true });
  const all = { ...defaults(launcher, scope, context), ...Object.fromEntries(own) };
  const definitions = Object.entries(all).map((pair) => `-D${pair.join("=")}`);
  const args = ["-G", "Ninja", "-S", project, "-B", build, "--no-warn-unused-cli", ...definitions];
  await context.withJobs(1, () => {
    context.report("configuring");
    return context.run([context.host("cmake"), ...args]);
  });
  await writeFile(record, stated);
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
    CMAKE_MAKE_PROGRAM: context.host("ninja"),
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

function ninjaCounts(tail: string): string | undefined {
  return [...tail.matchAll(/^\[(\d+\/\d+)\] /gm)].at(-1)?.[1];
}

function checkPath(folder: string): void {
  const [character] = UNSAFE_IN_PATH.exec(folder) ?? [];
  if (character === undefined) return;
  throw new UsageError(`CMake cannot build in ${folder}, as it has ${JSON.stringify(character)}`, {
    hint: "Set XTC_HOME to a folder without it. Spaces, parentheses and any letters are fine.",
  });
}

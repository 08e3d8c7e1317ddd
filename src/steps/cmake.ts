import path from "node:path";
import { execa } from "execa";
import { UsageError } from "../errors/errors.js";
import type { CMakeAction } from "../recipe/recipe.js";
import { expand } from "../recipe/template.js";
import { markResumable } from "../store/workspace.js";
import { CMAKE_FILE } from "../toolchain/toolchain.js";
import type { Scope } from "./component.js";
import type { StepContext } from "./context.js";
import { linkJobs } from "./resources.js";

/** CMake, or the projects that it runs, would read these as lists, patterns or references. */
const UNSAFE_IN_PATH = /[;"\\$#[\]=\n]/;

/** Configures, builds and installs a CMake project. A stopped or failed build can be resumed. */
export async function buildWithCMake(
  action: CMakeAction,
  scope: Scope,
  context: StepContext,
): Promise<void> {
  const { workspace } = context;
  const [cmake, ninja] = [context.host("cmake"), context.host("ninja")];
  const build = path.join(workspace.folder, "build");
  checkPath(workspace.folder);

  // An interrupted configure is not resumed: CMake would have cached a killed check as a "no".
  if (!workspace.resumed) {
    const project = path.resolve(scope.source ?? "", action.project);
    const args = [
      "-G",
      "Ninja",
      "-S",
      project,
      "-B",
      build,
      ...definitions(action, scope, context),
    ];
    await context.withJobs(1, () => {
      context.report("configuring");
      return context.run([cmake, ...args]);
    });
  }
  try {
    const commands = await execa(ninja, ["-C", build, "-t", "commands"], { lines: true });
    await context.withJobs(commands.stdout.length, (jobs) =>
      context.run([ninja, "-C", build, "-j", String(jobs), "install"], { status: ninjaCounts }),
    );
  } catch (error) {
    await markResumable(workspace);
    throw error;
  }
}

function definitions({ options }: CMakeAction, scope: Scope, context: StepContext): string[] {
  const forTarget = scope.toolchain && {
    CMAKE_TOOLCHAIN_FILE: path.join(scope.toolchain.prefix, CMAKE_FILE),
    // The toolchain so far may be unable to link a program.
    CMAKE_TRY_COMPILE_TARGET_TYPE: "STATIC_LIBRARY",
  };
  const own = Object.entries(options).map(([name, text]) => [name, expand(text, scope.valueOf)]);
  const all: Record<string, string> = {
    CMAKE_MAKE_PROGRAM: context.host("ninja"),
    CMAKE_INSTALL_PREFIX: context.workspace.out,
    CMAKE_JOB_POOLS: `link=${linkJobs(context.jobs)}`,
    CMAKE_JOB_POOL_LINK: "link",
    ...(forTarget && { CMAKE_BUILD_TYPE: "Release", ...forTarget }),
    ...(Object.fromEntries(own) as Record<string, string>),
  };
  return ["--no-warn-unused-cli", ...Object.entries(all).map((pair) => `-D${pair.join("=")}`)];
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

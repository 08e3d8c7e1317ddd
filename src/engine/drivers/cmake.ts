import path from "node:path";
import { execa } from "execa";
import { UsageError } from "../../base/errors.js";
import type { CommandOptions } from "../steps/command.js";
import type { StepContext } from "../steps/context.js";

/** CMake, or the projects that it runs, would read these as lists, patterns or references. */
const UNSAFE_IN_PATH = /[;"\\$#[\]=\n]/;

export interface NinjaOptions extends CommandOptions {
  /** How many more compiles distcc's servers take. */
  remoteJobs: number;
}

/** One CMake project with its build folder, within a step. Components and ports both use it. */
export class CMakeBuild {
  constructor(
    private readonly context: StepContext,
    private readonly project: string,
    private readonly folder: string,
  ) {
    checkPath(path.dirname(folder));
  }

  /** The further arguments come after the definitions, and so win over them. */
  configure(
    definitions: Record<string, string>,
    args: readonly string[] = [],
    options: CommandOptions = {},
  ): Promise<void> {
    const { context, project, folder } = this;
    const command = [
      ...[
        context.tool("cmake"),
        "-G",
        "Ninja",
        "-S",
        project,
        "-B",
        folder,
        "--no-warn-unused-cli",
      ],
      ...Object.entries(definitions).map((pair) => `-D${pair.join("=")}`),
      ...args,
    ];
    return context.withJobs(1, () =>
      context.run(command, { ...options, status: () => "configuring" }),
    );
  }

  /** Builds the goals, or with none everything. A small project leaves jobs to other steps. */
  async build(goals: readonly string[], { remoteJobs, ...options }: NinjaOptions): Promise<void> {
    const { context, folder } = this;
    const ninja = context.tool("ninja");
    const commands = await execa(ninja, ["-C", folder, "-t", "commands"], { lines: true });
    await context.withJobs(commands.stdout.length, (jobs) =>
      context.run([ninja, "-C", folder, "-j", String(jobs + remoteJobs), ...goals], {
        ...options,
        status: ninjaCounts,
      }),
    );
  }

  test(options: CommandOptions): Promise<void> {
    const { context, folder } = this;
    const ctest = path.join(path.dirname(context.tool("cmake")), "ctest");
    return context.withJobs(context.jobs, (jobs) =>
      context.run([ctest, "--output-on-failure", "--no-tests=error", "-j", String(jobs)], {
        ...options,
        cwd: folder,
        status: () => "testing",
      }),
    );
  }
}

function ninjaCounts(tail: string): string | undefined {
  return [...tail.matchAll(/^\[(\d+\/\d+)\] /gm)].at(-1)?.[1];
}

function checkPath(folder: string): void {
  const [character] = UNSAFE_IN_PATH.exec(folder) ?? [];
  if (character === undefined) return;
  throw new UsageError(
    "unsafe-path",
    `CMake cannot build in ${folder}, as it has ${JSON.stringify(character)}`,
    {
      hint: "Set XTC_HOME to a folder without it. Spaces, parentheses and any letters are fine.",
    },
  );
}

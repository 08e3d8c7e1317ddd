import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { UsageError } from "../base/errors.js";
import { withTemporaryFolder } from "../base/files/temporary.js";
import type { BuildOptions } from "../engine/steps/realise.js";
import { outputOf } from "../engine/store/layout.js";
import type { Host } from "../hosts/host.js";
import type { Recipe } from "../recipe/recipe.js";
import { buildComponent } from "../toolchain/built/build.js";
import { commandPath } from "../toolchain/built/command.js";
import { toolchainLabel, toolPath, type Toolchain } from "../toolchain/toolchain.js";
import { defaultHost, openHost } from "./open.js";

/** What an inner xtc needs of the user's environment to find a host and log in. */
const INHERITED = ["HOME", "USER", "LOGNAME", "SSH_AUTH_SOCK", "XDG_CONFIG_HOME"];

/** A host that is kept ready while other programs use it through the toolchain's runner. */
export interface LentHost {
  host: Host;
  environment: NodeJS.ProcessEnv;
  /** How many programs have run there so far. */
  runs: () => number;
}

export interface LendOptions extends BuildOptions {
  host?: string | undefined;
  /** Lets shells and make start target programs without the runner. */
  direct?: boolean | undefined;
}

/** What leads a runner, even that of a copy of the toolchain, back to this xtc and toolchain. */
export function runnerEnvironment({ prefix }: Toolchain): NodeJS.ProcessEnv {
  return { XTC_COMMAND: commandPath(), XTC_TOOLCHAIN: prefix };
}

export async function lendHost<T>(
  recipe: Recipe,
  toolchain: Toolchain,
  options: LendOptions,
  use: (lent: LentHost) => Promise<T>,
): Promise<T> {
  const name = options.host ?? defaultHost(toolchain);
  const host = await openHost(name, options);
  try {
    const obstacle = host.obstacle(toolchain);
    if (obstacle) {
      throw new UsageError(
        "wrong-host",
        `${name} cannot run programs of ${toolchainLabel(toolchain)}: ${obstacle}`,
      );
    }
    await host.prepare?.(toolchain);
    return await withTemporaryFolder(async (folder) => {
      const counter = path.join(folder, "runs");
      writeFileSync(counter, "");
      const socket = path.join(folder, "connection");
      const direct =
        options.direct && (await directEnvironment(recipe, toolchain, folder, options));
      const keeper = await host.serve?.(socket);
      const environment = {
        ...Object.fromEntries(INHERITED.map((each) => [each, process.env[each]])),
        ...runnerEnvironment(toolchain),
        ...direct,
        XTC_HOST: name,
        XTC_PREPARED: name,
        XTC_PROJECT: process.env.XTC_PROJECT || process.cwd(),
        XTC_RUN_COUNT: counter,
        XTC_CONNECTION: keeper && socket,
      };
      const runs = (): number => readFileSync(counter).length;
      return use({ host, environment, runs }).finally(() => keeper?.close());
    });
  } finally {
    await host.close();
  }
}

/** Whether target programs can be started directly on this machine. */
export function canRunDirectly({ run }: Recipe): boolean {
  return process.platform === "linux" && run.direct !== undefined;
}

async function directEnvironment(
  recipe: Recipe,
  toolchain: Toolchain,
  folder: string,
  options: BuildOptions,
): Promise<NodeJS.ProcessEnv> {
  if (!canRunDirectly(recipe)) {
    throw new UsageError(
      "not-offered",
      "--direct needs Linux, and a recipe that has `run.direct`",
      {
        hint: "Put $XTC_RUN in front of each target program instead.",
      },
    );
  }
  const built = await buildComponent(recipe, recipe.run.direct ?? "", options);
  // LD_PRELOAD is split at spaces, which the store's own path may have.
  const library = path.join(folder, "direct.so");
  symlinkSync(path.join(outputOf(built), "direct.so"), library);
  return {
    LD_PRELOAD: [library, process.env.LD_PRELOAD].filter(Boolean).join(":"),
    XTC_RUNNER: toolPath(toolchain, "run"),
  };
}

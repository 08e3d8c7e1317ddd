import path from "node:path";
import { formatOf } from "../binary/formats.js";
import { givenFolders } from "../binary/needed.js";
import { UsageError } from "../errors/errors.js";
import type { Destination } from "../hosts/host.js";
import { openHost } from "../hosts/open.js";
import { loginQuote } from "../hosts/ssh/quote.js";
import { selectToolchain, type ToolchainChoice } from "../toolchain/select.js";
import { toolchainLabel } from "../toolchain/toolchain.js";
import { localDestination } from "./destination.js";
import { refuseOverlap } from "./overlap.js";
import { planDeployment, type Plan, type PlannedFile } from "./plan.js";

export interface DeployOptions extends ToolchainChoice {
  to: string;
  libraryPath?: string[];
}

export interface Deployment {
  host: string | null;
  folder: string;
  toolchains: string[];
  files: { name: string; source: string }[];
  systemLibraries: string[];
  /** For each program, what starts it there, in sh or csh. */
  commands: string[];
}

export async function deploy(
  files: readonly string[],
  options: DeployOptions,
  signal: AbortSignal,
): Promise<Deployment> {
  if (!/^[^:;\n]+$/.test(options.to)) {
    throw new UsageError(
      `--to ${JSON.stringify(options.to)}: no library path can name this folder`,
      {
        hint: "Choose a name without a colon, a semicolon or a line break.",
      },
    );
  }
  const plan = await planDeployment(files, givenFolders(options.libraryPath), (binary) =>
    selectToolchain(binary, options),
  );
  if (options.host === undefined) {
    return {
      host: null,
      ...(await carryOut(plan, localDestination(options.to, signal), options.to)),
    };
  }
  const host = await openHost(options.host, { signal });
  try {
    if (!host.destination) {
      throw new UsageError(`the host ${host.name} uses this machine's files`, {
        hint: `Deploy without --host, then use \`xtc run --host ${host.name}\`.`,
      });
    }
    const destination = await host.destination(options.to);
    return { host: host.name, ...(await carryOut(plan, destination, options.to)) };
  } finally {
    await host.close();
  }
}

async function carryOut(
  plan: Plan,
  destination: Destination,
  to: string,
): Promise<Omit<Deployment, "host">> {
  const { folder, launcher } = destination;
  const report = {
    folder,
    toolchains: plan.toolchains.map(toolchainLabel),
    files: plan.files
      .filter(({ kind }) => kind !== "folder")
      .map(({ name, source }) => ({ name, source })),
    systemLibraries: plan.systemLibraries,
    commands: plan.programs.map(({ name, toolchain, libraries }) => {
      const isFound =
        formatOf(toolchain).librariesBesidePrograms && path.dirname(name) === (libraries || ".");
      const setting = `${toolchain.run.libraryPath}=${path.posix.join(folder, libraries)}`;
      return [...(isFound ? [] : ["env", setting]), ...launcher, path.posix.join(folder, name)]
        .map(loginQuote)
        .join(" ");
    }),
  };
  const inPlace = await refuseOverlap(plan, destination, to);
  // Libraries first: a program that has arrived can start.
  const programs = new Set(plan.programs.map(({ name }) => name));
  const isProgram = ({ name }: PlannedFile): boolean => programs.has(name);
  const files = plan.files.filter((file) => !inPlace.has(file));
  const entries = [...files.filter((file) => !isProgram(file)), ...files.filter(isProgram)];
  await destination.fill({ entries, mode: plan.mode });
  return report;
}

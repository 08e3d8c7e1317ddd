import path from "node:path";
import { UsageError } from "../../base/errors.js";
import { openHost } from "../../catalog/open.js";
import { formatOf } from "../../formats/binary/conventions.js";
import { givenFolders } from "../../formats/binary/needed.js";
import type { Destination } from "../../hosts/host.js";
import { loginQuote } from "../../hosts/ssh/quote.js";
import { selectToolchain, type ToolchainChoice } from "../../toolchain/built/select.js";
import { toolchainLabel } from "../../toolchain/toolchain.js";
import { prepareDelivery, type DeliveredFile, type Delivery } from "./delivery.js";
import { localDestination } from "./destination.js";
import { refuseOverlap } from "./overlap.js";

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
  /** Each command starts one program there, in sh or csh. */
  commands: string[];
}

export async function deploy(
  files: readonly string[],
  options: DeployOptions,
  signal: AbortSignal,
): Promise<Deployment> {
  if (!/^[^:;\n]+$/.test(options.to)) {
    throw new UsageError(
      "unsafe-path",
      `--to ${JSON.stringify(options.to)}: no library path can name this folder`,
      {
        hint: "Choose a name without a colon, a semicolon or a line break.",
      },
    );
  }
  const delivery = await prepareDelivery(files, givenFolders(options.libraryPath), (binary) =>
    selectToolchain(binary, options),
  );
  if (options.host === undefined) {
    return {
      host: null,
      ...(await carryOut(delivery, localDestination(options.to, signal), options.to)),
    };
  }
  const host = await openHost(options.host, { signal });
  try {
    if (!host.destination) {
      throw new UsageError("wrong-host", `the host ${host.name} uses this machine's files`, {
        hint: `Deploy without --host, then use \`xtc run --host ${host.name}\`.`,
      });
    }
    const destination = await host.destination(options.to);
    return { host: host.name, ...(await carryOut(delivery, destination, options.to)) };
  } finally {
    await host.close();
  }
}

async function carryOut(
  delivery: Delivery,
  destination: Destination,
  to: string,
): Promise<Omit<Deployment, "host">> {
  const { folder, launcher } = destination;
  const report = {
    folder,
    toolchains: delivery.toolchains.map(toolchainLabel),
    files: delivery.files
      .filter(({ kind }) => kind !== "folder")
      .map(({ name, source }) => ({ name, source })),
    systemLibraries: delivery.systemLibraries,
    commands: delivery.programs.map(({ name, toolchain, libraries }) => {
      const isFound =
        formatOf(toolchain).librariesBesidePrograms && path.dirname(name) === (libraries || ".");
      const setting = `${toolchain.run.libraryPath}=${path.posix.join(folder, libraries)}`;
      return [...(isFound ? [] : ["env", setting]), ...launcher, path.posix.join(folder, name)]
        .map(loginQuote)
        .join(" ");
    }),
  };
  const inPlace = await refuseOverlap(delivery, destination, to);
  // Libraries first: a program that has arrived can start.
  const programs = new Set(delivery.programs.map(({ name }) => name));
  const isProgram = ({ name }: DeliveredFile): boolean => programs.has(name);
  const files = delivery.files.filter((file) => !inPlace.has(file));
  const entries = [...files.filter((file) => !isProgram(file)), ...files.filter(isProgram)];
  await destination.fill({ entries, mode: delivery.mode });
  return report;
}

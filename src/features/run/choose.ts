import { existsSync } from "node:fs";
import { UsageError } from "../../base/errors.js";
import { keepAnswer, recallAnswer } from "../../base/files/answers.js";
import { stopWatching } from "../../base/watch/watch.js";
import { kindOf, neededBy, readBinary, type Binary } from "../../formats/binary/file.js";
import type { Host } from "../../hosts/host.js";
import { SIM, simHost, type Simulator } from "../../irix/simulator.js";
import type { ToolchainChoice } from "../../toolchain/built/select.js";
import type { Toolchain } from "../../toolchain/toolchain.js";

export interface RunChoice {
  toolchain: Toolchain;
  /** The caller must close the host. */
  open: () => Promise<Host>;
}

interface Simulated {
  toolchain: Toolchain;
  simulator: Simulator;
}

export function readProgram(file: string): Binary {
  const binary = readBinary(existsSync(file) || !existsSync(`${file}.exe`) ? file : `${file}.exe`);
  if (kindOf(binary) === "program") return binary;
  const kind = kindOf(binary) === "library" ? "a shared library" : "an object file";
  throw new UsageError("wrong-kind-of-file", `${file}: ${kind}, not a program`, {
    hint: "Link a program with it.",
  });
}

/**
 * Finds the toolchain and the host for a program. For the simulator that takes longer than most
 * runs, so the answer is kept for all programs of the same kind.
 */
export async function chooseFor(
  binary: Binary,
  options: ToolchainChoice & { fromBuild?: boolean },
  signal: AbortSignal,
): Promise<RunChoice> {
  const { target, sysroot, host: named } = options;
  const loader = binary.format === "elf" && binary.interpreter;
  const kind = [binary.format, binary.abi, binary.isa, loader, neededBy(binary)];
  const question = ["run", JSON.stringify([kind, target, sysroot, named])];
  const answer = recallAnswer(question);
  if (answer !== undefined) return simulated(JSON.parse(answer) as Simulated);

  const { selectToolchain } = await import("../../toolchain/built/select.js");
  const { defaultHost, openHost } = await import("../../catalog/open.js");
  const toolchain = await selectToolchain(binary, options);
  const name = named ?? defaultHost(toolchain);
  if (name === SIM && toolchain.run.simulator) {
    const { simulatorOf } = await import("../../catalog/simulator.js");
    const found = { toolchain, simulator: await simulatorOf(toolchain, { signal }) };
    keepAnswer(question, JSON.stringify(found));
    return simulated(found);
  }
  stopWatching();
  return { toolchain, open: () => openHost(name, { signal, shared: options.fromBuild }) };
}

function simulated({ toolchain, simulator }: Simulated): RunChoice {
  return { toolchain, open: () => Promise.resolve(simHost(() => Promise.resolve(simulator))) };
}

import path from "node:path";
import { execa } from "execa";
import { WorkError } from "../../base/errors.js";
import { scrubbedEnvironment } from "../../base/process/environment.js";
import { superviseGroup } from "../../base/process/group.js";
import { shellQuote } from "../../base/process/shell.js";
import { formatOf } from "../../formats/binary/conventions.js";
import type { HostFeature } from "../../hosts/host.js";
import { toolPath, type Toolchain } from "../../toolchain/toolchain.js";
import type { Probe, ProbeBinary } from "./probe.js";

const needFlags: Record<HostFeature, string[]> = {
  threads: ["-pthread"],
  terminals: [],
  descriptors: [],
  kernel: [],
};

export interface CompileSettings {
  toolchain: Toolchain;
  /** These are added to every command. A probe's own flags come later and so win. */
  flags: readonly string[];
  signal: AbortSignal;
}

export interface CompileFailure {
  name: string;
  command: string;
  output: string;
}

/** Builds a probe's libraries and then its program into `out`, up to the first failure. */
export async function compileProbe(
  probe: Probe,
  out: string,
  { toolchain, flags, signal }: CompileSettings,
): Promise<CompileFailure | undefined> {
  for (const binary of [...probe.libraries, probe.program]) {
    signal.throwIfAborted();
    const compiler = compilerFor(binary, toolchain);
    const args = ["-O2", ...flags, ...argumentsFor(probe, binary, out, toolchain)];
    const child = execa(compiler, args, {
      cwd: probe.folder,
      env: scrubbedEnvironment(),
      extendEnv: false,
      stdin: "ignore",
      all: true,
      detached: true,
      reject: false,
    });
    const result = await superviseGroup(child.pid, child, signal);
    signal.throwIfAborted();
    if (!result.failed) continue;
    if (result.exitCode === undefined && !result.signal) {
      throw new WorkError("cannot-start", `cannot start ${compiler}: ${result.originalMessage}`);
    }
    if (/no space left on device/i.test(result.all)) {
      throw new WorkError("disk-full", `${out}: the disk is full`, {
        hint: "TMPDIR names another place.",
      });
    }
    const command = [path.basename(compiler), ...args].map(shellQuote).join(" ");
    return { name: binary.name, command, output: result.all || (result.shortMessage ?? "") };
  }
  return undefined;
}

export function compilerFor({ sources }: ProbeBinary, toolchain: Toolchain): string {
  const isCxx = sources.some((source) => /\.(cpp|cc|cxx)$/.test(source));
  return toolPath(toolchain, isCxx ? "c++" : "cc");
}

/** The file that a probe's program or library becomes. */
export function builtFile(
  probe: Probe,
  binary: ProbeBinary,
  out: string,
  toolchain: Toolchain,
): string {
  const suffix = binary === probe.program ? formatOf(toolchain).programSuffix : "";
  return path.join(out, binary.name + suffix);
}

function argumentsFor(
  probe: Probe,
  binary: ProbeBinary,
  out: string,
  toolchain: Toolchain,
): string[] {
  const soname = formatOf(toolchain).hasSonames ? [`-Wl,-soname,${binary.name}`] : [];
  return [
    ...probe.needs.flatMap((need) => needFlags[need]),
    ...(binary === probe.program ? [] : ["-shared", ...soname]),
    ...binary.flags,
    ...binary.sources,
    ...binary.link.map((library) => path.join(out, library)),
    ...["-o", builtFile(probe, binary, out, toolchain)],
  ];
}

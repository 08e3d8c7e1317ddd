import path from "node:path";
import pLimit from "p-limit";
import { withTemporaryFolder } from "../../base/files/temporary.js";
import { loaderOf } from "../../catalog/loaders.js";
import { formatOf } from "../../formats/binary/conventions.js";
import type { Host } from "../../hosts/host.js";
import { builtFile, compileProbe, type CompileSettings } from "./compile.js";
import { excerpt } from "./diff.js";
import { combine, inspect } from "./inspect.js";
import { judge } from "./judge.js";
import type { Probe } from "./probe.js";
import type { ProbeResult, Stages, Verdict } from "./report.js";

export interface RunnerSettings extends CompileSettings {
  host: Host;
  jobs: number;
  timeoutMs: number;
  onResult?: (result: ProbeResult) => void;
}

/** Builds and runs probes, `jobs` at a time. A fault of the host stops them all and is thrown. */
export async function runProbes(
  probes: readonly Probe[],
  settings: RunnerSettings,
): Promise<ProbeResult[]> {
  const fault = new AbortController();
  const signal = AbortSignal.any([settings.signal, fault.signal]);
  const results: ProbeResult[] = [];
  // No task rejects, so that each has stopped its children before the fault is passed on.
  await pLimit(settings.jobs).map(probes, async (probe, index) => {
    try {
      signal.throwIfAborted();
      const start = performance.now();
      const verdict = await tryProbe(probe, { ...settings, signal });
      const seconds = Math.round(performance.now() - start) / 1000;
      results[index] = { name: probe.name, description: probe.description, ...verdict, seconds };
      settings.onResult?.(results[index]);
    } catch (error) {
      fault.abort(error);
    }
  });
  signal.throwIfAborted();
  return results;
}

function tryProbe(probe: Probe, settings: RunnerSettings): Promise<Verdict & Stages> {
  const { host, toolchain, timeoutMs, signal } = settings;
  return withTemporaryFolder(async (folder) => {
    const failure = await compileProbe(probe, folder, settings);
    if (failure) {
      const message = `${failure.name} did not build`;
      const detail = `${failure.command}\n${excerpt(failure.output)}`;
      const stages: Stages = { check: "skip", run: "skip", findings: [] };
      return { result: "fail", cause: "compile", message, detail, ...stages };
    }
    const program = builtFile(probe, probe.program, folder, toolchain);
    const companions = probe.libraries.map(({ name }) => path.join(folder, name));
    const inspection = inspect([program, ...companions], folder, toolchain, probe.warnings);
    const lack = probe.needs.map((need) => host.lacks?.(need)).find(Boolean);
    if (lack) return combine(inspection, { result: "skip", message: lack });
    const capture = { stdin: probe.stdin, timeoutMs };
    const loader = loaderOf(toolchain);
    const job = { toolchain, loader, program, args: probe.args, companions, capture, signal };
    const outcome = await host.run({ ...job, libraryFolders: [] });
    const lines = outcome.stdout.toString("latin1").replaceAll(formatOf(toolchain).lineEnd, "\n");
    return combine(
      inspection,
      judge(probe, { ...outcome, stdout: Buffer.from(lines, "latin1") }, loader),
    );
  });
}

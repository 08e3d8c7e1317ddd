import { UsageError, WorkError } from "../../base/errors.js";
import { startStatusLine, warn } from "../../base/events.js";
import { writeOutput } from "../../base/files/output.js";
import { counted } from "../../base/text.js";
import { defaultHost, openHost } from "../../catalog/open.js";
import type { BuildOptions } from "../../engine/steps/realise.js";
import { defaultJobs } from "../../engine/steps/resources.js";
import type { Host } from "../../hosts/host.js";
import { loadRecipe } from "../../recipe/load.js";
import type { Recipe } from "../../recipe/recipe.js";
import { selectWith, type SelectingOptions } from "../../recipe/selection.js";
import { builtWith, sysrootOf } from "../../toolchain/built/select.js";
import { requireWhole } from "../../toolchain/built/whole.js";
import { toolchainLabel, type Toolchain } from "../../toolchain/toolchain.js";
import { buildToolchain } from "../build/build.js";
import { findProbes, nearestProbe } from "./discover.js";
import { guardHeaders, guardReport } from "./guard.js";
import { formatJunit, withdrawJunit } from "./junit.js";
import type { Probe } from "./probe.js";
import { reportOf, type ProbeResult, type Report, type Run } from "./report.js";
import { runProbes } from "./runner.js";

export interface VerifyOptions extends SelectingOptions, Omit<BuildOptions, "signal"> {
  host?: string;
  only?: string[];
  flag?: string[];
  timeout: number;

  junit?: string;
}

interface Subject {
  recipe: Recipe;
  probes: Probe[];
  /** This is absent if the toolchain may have to be built first. */
  toolchain?: Toolchain;
}

/**
 * Runs the probes, and returns the exit status. `onReport` gets the report before any file does.
 */
export async function verify(
  recipe: string | undefined,
  options: VerifyOptions,
  signal: AbortSignal,
  onReport: (report: Report) => void,
): Promise<number> {
  const subjects = subjectsOf(recipe, options);
  const { junit, flag: flags = [], only: [pattern] = [] } = options;
  if (junit !== undefined) guardReport(junit, subjects, flags);
  const runs = await verifyAll(subjects, options, signal).catch((error: unknown) => {
    // A refusal changes nothing. After a failure, an earlier run's passes must not stand in.
    if (junit !== undefined && !(error instanceof UsageError)) withdrawJunit(junit);
    throw error;
  });
  const report = reportOf(runs);
  onReport(report);
  const unmatched = pattern !== undefined && subjects.every(({ probes }) => probes.length === 0);
  if (junit !== undefined && !unmatched) await writeOutput(junit, formatJunit(report));
  if (report.passed + report.failed > 0) return report.ok ? 0 : 1;
  const groups = subjects.flatMap((subject) => subject.recipe.probes);
  throw new WorkError("nothing-ran", "no probe ran", {
    hint: unmatched ? `--only picks none. ${nearestProbe(groups, pattern)}` : undefined,
  });
}

function subjectsOf(name: string | undefined, options: VerifyOptions): Subject[] {
  const { set, sysroot, fromSource, only } = options;
  const subjectOf = (recipe: Recipe): Subject => ({ recipe, probes: findProbes(recipe, only) });
  if (name !== undefined) return [subjectOf(loadRecipe(selectWith(name, options)))];
  if (set) throw new UsageError("bad-usage", "--set needs a RECIPE to apply to");
  const subjects = builtWith(sysroot)
    .filter(({ selection }) => !fromSource || selection.fromSource)
    .toSorted(byLabel)
    .flatMap((toolchain) => {
      try {
        return [{ toolchain, recipe: loadRecipe(toolchain.selection) }];
      } catch (error) {
        // A recipe of some other project, since moved or edited, must not block the rest.
        if (!(error instanceof UsageError)) throw error;
        warn(`leaving out ${toolchainLabel(toolchain)}: ${error.message}`);
        return [];
      }
    });
  if (subjects.length > 0) {
    return subjects.map(({ recipe, toolchain }) => ({ ...subjectOf(recipe), toolchain }));
  }
  const using = sysroot === undefined ? "" : ` with the sysroot ${sysroot}`;
  throw new WorkError("not-built", `no probe ran, because no toolchain is built${using}`, {
    hint: "`xtc verify RECIPE` builds one first; `xtc list` shows the recipes.",
  });
}

function byLabel(a: Toolchain, b: Toolchain): number {
  return toolchainLabel(a) < toolchainLabel(b) ? -1 : 1;
}

async function verifyAll(
  subjects: readonly Subject[],
  options: VerifyOptions,
  signal: AbortSignal,
): Promise<Run[]> {
  const hosts = new Map<string, Host>();
  const runs: Run[] = [];
  try {
    for (const subject of subjects) {
      const name = options.host ?? defaultHost(subject.recipe);
      const host = hosts.get(name) ?? (await openHost(name, { ...options, signal }));
      hosts.set(name, host);
      runs.push(await verifyOne(subject, host, options, signal));
    }
    return runs;
  } finally {
    for (const host of hosts.values()) await host.close();
  }
}

async function verifyOne(
  { recipe, probes, toolchain: built }: Subject,
  host: Host,
  options: VerifyOptions,
  signal: AbortSignal,
): Promise<Run> {
  const { flag: flags = [], jobs, timeout, junit } = options;
  const target = built ?? recipe;
  const { abi, isa } = target;
  const label = toolchainLabel(target);
  const run = {
    ...{ recipe: target.name, settings: target.selection.settings, sysroot: sysrootOf(target) },
    ...{ abi, isa, host: host.name, evidence: host.evidence, flags },
  };
  const skipped = host.obstacle(target);
  if (skipped !== undefined) return { ...run, skipped, probes: [] };
  if (probes.length === 0) return { ...run, probes: [] };

  const toolchain = await (built
    ? requireWhole(built)
    : buildToolchain(recipe.selection, { ...options, signal }));
  if (junit !== undefined) await guardHeaders(junit, probes, { toolchain, flags, signal });
  await host.prepare?.(toolchain);
  const title = `${label} on ${host.name}`;
  const line = startStatusLine(`${title}: ${counted(probes.length, "probe")}`);
  let done = 0;
  const onResult = ({ name }: ProbeResult): void =>
    line.show(`${title}: ${++done}/${probes.length} ${name}`);
  const limits = { jobs: jobs ?? defaultJobs(), timeoutMs: timeout * 1000 };
  try {
    const settings = { toolchain, host, flags, signal, ...limits, onResult };
    return { ...run, probes: await runProbes(probes, settings) };
  } finally {
    line.clear();
  }
}

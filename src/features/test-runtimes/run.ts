import { mkdirSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { UsageError, WorkError } from "../../base/errors.js";
import { startStatusLine } from "../../base/events.js";
import { digestPath, digestValue } from "../../base/files/digest.js";
import { packageRoot } from "../../base/locations.js";
import { lendHost } from "../../catalog/lend.js";
import { demand } from "../../engine/requirements/demand.js";
import { requirementValue } from "../../engine/requirements/find.js";
import type { BuildOptions } from "../../engine/steps/realise.js";
import { defaultJobs } from "../../engine/steps/resources.js";
import type { Step } from "../../engine/steps/step.js";
import { areaPath, outputOf } from "../../engine/store/layout.js";
import { withMutex } from "../../engine/store/mutex.js";
import type { Host } from "../../hosts/host.js";
import { SIM } from "../../irix/simulator.js";
import { loadRecipe } from "../../recipe/load.js";
import { program } from "../../recipe/requirements.js";
import { selectWith, type SelectingOptions } from "../../recipe/selection.js";
import { buildComponent } from "../../toolchain/built/build.js";
import { lastSimulator } from "../../toolchain/built/registry.js";
import { toolchainLabel, type Toolchain } from "../../toolchain/toolchain.js";
import { buildToolchain } from "../build/build.js";
import { isFailure, readJournal } from "./journal.js";
import { runLit } from "./lit.js";
import { summarise, type SuitesReport } from "./report.js";
import { selectTests } from "./select.js";

export interface SuitesOptions extends SelectingOptions, BuildOptions {
  host?: string;
  sample: number;
  all?: boolean;
  seed: number;
  only?: string[];
  restart?: boolean;
  timeout: number;
}

const PYTHON = {
  requires: { python: { ...program("python3", "runs lit"), conda: ["python"] } },
  variables: {},
};
const PROGRESS_INTERVAL_MS = { terminal: 1000, log: 60_000 };

/** Runs those of the chosen tests that have not yet passed with this toolchain and host. */
export async function testRuntimes(name: string, options: SuitesOptions): Promise<SuitesReport> {
  const recipe = loadRecipe(selectWith(name, options));
  const { component, features, failures } = recipe.runtimeTests;
  if (component === undefined) {
    throw new UsageError("not-offered", `${recipe.name} has no suites`, {
      hint: "Set `runtimeTests.component`.",
    });
  }
  const python = requirementValue(await demand(PYTHON, ["python"], "lit runs with"), "host.python");
  const toolchain = await buildToolchain(recipe.selection, options);
  const suites = await buildComponent(recipe, component, options);
  const { seed, only = [], signal } = options;
  const source = outputOf(suites);
  const tests = selectTests(source, {
    sample: options.all ? Infinity : options.sample,
    seed,
    only,
  });
  if (tests.length === 0) {
    throw new UsageError("nothing-ran", "--only picks no test", {
      hint: "Give part of a name, such as std/re/.",
    });
  }

  return lendHost(recipe, toolchain, options, (lent) => {
    const { host } = lent;
    const journal = journalFor(toolchain, suites, host, features);

    return withMutex(path.basename(journal), { signal }, async () => {
      mkdirSync(path.dirname(journal), { recursive: true });
      if (options.restart) rmSync(journal, { force: true });
      const earlier = readJournal(journal);
      // A failure is tried again: the host may have been down.
      const pending = tests.filter((test) => isFailure(earlier.get(test) ?? { code: "" }));
      const title = `${toolchainLabel(toolchain)} on ${host.name}`;
      const log = `${journal}.log`;
      if (pending.length > 0) {
        const { onProgress, close } = followJournal(title, pending, journal);
        const limits = { jobs: options.jobs ?? defaultJobs(), seconds: options.timeout, signal };
        const run = { python, source, toolchain, lent, features, journal, log, onProgress };
        await runLit(pending, { ...run, ...limits }).finally(close);
      }
      const latest = readJournal(journal);
      const results = tests.flatMap((test) => latest.get(test) ?? []);
      const lost = tests.find((test) => !latest.has(test));
      if (lost)
        throw new WorkError("command-failed", `lit gave no result for ${lost}`, {
          hint: `Log: ${log}`,
        });
      return {
        ...{ toolchain: toolchainLabel(toolchain), host: host.name, evidence: host.evidence, seed },
        ...{ resumed: tests.length - pending.length, ...summarise(results, failures), journal },
      };
    });
  });
}

/** Results are kept for as long as nothing that could change them does. */
function journalFor(toolchain: Toolchain, suites: Step, host: Host, features: string[]): string {
  const key = digestValue({
    toolchain: toolchain.entry,
    suites: [suites.key, digestPath(path.join(packageRoot, "toolchains/suites")), features],
    host: [host.name, host.evidence],
    simulator: host.name === SIM && path.basename(lastSimulator(toolchain.selection) ?? ""),
  });
  return areaPath("results", `${toolchain.name}-${key.slice(0, 16)}.jsonl`);
}

function followJournal(
  title: string,
  tests: readonly string[],
  journal: string,
): Record<"onProgress" | "close", () => void> {
  const line = startStatusLine(`${title}: ${tests.length} tests to run`);
  const interval = PROGRESS_INTERVAL_MS[line.isLive ? "terminal" : "log"];
  const start = statSync(journal, { throwIfNoEntry: false })?.size;
  let shownAt = performance.now();
  const onProgress = (): void => {
    if (performance.now() - shownAt < interval) return;
    shownAt = performance.now();
    const results = [...readJournal(journal, start).values()];
    line.log(
      `${title}: ${results.length}/${tests.length}, ${results.filter(isFailure).length} failing`,
    );
  };
  return { onProgress, close: () => line.clear() };
}

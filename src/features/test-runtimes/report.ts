import path from "node:path";
import type { Evidence } from "../../hosts/host.js";
import type { RuntimeTestSettings } from "../../recipe/recipe.js";
import { isFailure, type TestResult } from "./journal.js";
import { SUITES } from "./select.js";

export interface Tally {
  suite: string;
  tests: number;
  unsupported: number;
  passed: number;
  /** Tests that are marked upstream as failing here, and do. They count as not passed. */
  expected: number;
  failed: number;
}

export interface TestFailure {
  name: string;
  code: string;
  /** The cause is null if the recipe does not explain it. */
  cause: string | null;
  output: string;
}

export interface SuitesReport {
  toolchain: string;
  host: string;
  evidence: Evidence;
  seed: number;
  ok: boolean;
  /** How many results came from an earlier run. */
  resumed: number;
  suites: Tally[];
  failures: TestFailure[];
  /** Tests that pass now, but failed before with the same toolchain and host. */
  unsteady: string[];
  journal: string;
}

export function summarise(
  results: readonly TestResult[],
  known: RuntimeTestSettings["failures"],
): Pick<SuitesReport, "ok" | "suites" | "failures" | "unsteady"> {
  const causeOf = ({ name, code }: TestResult): string | null => {
    if (code === "XFAIL") return "LLVM marks it as failing in this configuration.";
    const covers = (place: string): boolean => `${name}/`.startsWith(path.join(place, "/"));
    return known.find(({ tests }) => tests.some(covers))?.cause ?? null;
  };
  const failures = results
    .filter((result) => isFailure(result) || result.code === "XFAIL")
    .map((each) => ({
      name: each.name,
      code: each.code,
      cause: causeOf(each),
      output: each.output,
    }))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  const suites = SUITES.map((suite) => tally(suite, results)).filter(({ tests }) => tests > 0);
  const passes = results.filter(({ code }) => code === "PASS");
  return {
    ok: passes.length > 0 && failures.every(({ cause }) => cause !== null),
    suites,
    failures,
    unsteady: passes.filter(({ failedBefore }) => failedBefore).map(({ name }) => name),
  };
}

function tally(suite: string, all: readonly TestResult[]): Tally {
  const results = all.filter(({ name }) => name.startsWith(`${suite}/`));
  const count = (code: string): number => results.filter((each) => each.code === code).length;
  return {
    suite,
    tests: results.length,
    unsupported: count("UNSUPPORTED"),
    passed: count("PASS"),
    expected: count("XFAIL"),
    failed: results.filter(isFailure).length,
  };
}

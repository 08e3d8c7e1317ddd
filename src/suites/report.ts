import path from "node:path";
import { printable } from "../check/words.js";
import { formatTable } from "../commands/output.js";
import type { Evidence } from "../hosts/host.js";
import type { RuntimeTestSettings } from "../recipe/recipe.js";
import { isFailure, type Result } from "./journal.js";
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

export interface Failure {
  name: string;
  code: string;
  /** Null if the recipe does not explain it. */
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
  failures: Failure[];
  /** Tests that pass now, but failed before with the same toolchain and host. */
  unsteady: string[];
  journal: string;
}

export function summarise(
  results: readonly Result[],
  known: RuntimeTestSettings["failures"],
): Pick<SuitesReport, "ok" | "suites" | "failures" | "unsteady"> {
  const causeOf = ({ name, code }: Result): string | null => {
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

function tally(suite: string, all: readonly Result[]): Tally {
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

export function formatSuites(report: SuitesReport): string {
  const { toolchain, host, evidence, suites, failures, unsteady } = report;
  const rows = suites.map(({ suite, tests, unsupported, passed, expected, failed }) => {
    const share =
      tests > unsupported ? Math.floor((1000 * passed) / (tests - unsupported)) / 10 : 0;
    return [suite, tests, unsupported, passed, expected + failed, `${share}%`].map(String);
  });
  const causes = [...new Set(failures.flatMap(({ cause }) => cause ?? []))].map((cause) =>
    [cause, ...failures.filter((each) => each.cause === cause).map(({ name }) => name)].join(
      "\n  ",
    ),
  );
  const unexplained = failures
    .filter(({ cause }) => cause === null)
    .map(({ name, code, output }) => `${code}, cause unknown: ${name}\n  ${gistOf(output)}`);
  return [
    ...causes,
    ...unexplained,
    ...(unsteady.length > 0
      ? [["Passed, but failed in an earlier run:", ...unsteady].join("\n  ")]
      : []),
    formatTable([["SUITE", "TESTS", "UNSUPPORTED", "PASS", "FAIL", "PASSING"], ...rows]),
    `${toolchain} on ${host}. Evidence: ${evidence.level}. ${evidence.description}.\n` +
      `Seed ${report.seed}; ${report.resumed} results resumed. Output of failures: ${report.journal}`,
  ].join("\n\n");
}

/** The line of a failure's output that says the most. */
function gistOf(output: string): string {
  const telling = /^# \| (.*(?:error:|Assertion|xtc:|terminat).*)$/m.exec(output);
  const [, line = "no message"] = telling ?? /^# (error: .*)$/m.exec(output) ?? [];
  return printable(line.replace(/\S*\/source\//g, "").slice(0, 300));
}

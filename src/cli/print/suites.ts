import { formatTable, printable } from "../../base/text.js";
import type { SuitesReport } from "../../features/test-runtimes/report.js";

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

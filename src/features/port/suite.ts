import { WorkError } from "../../base/errors.js";
import { counted } from "../../base/text.js";
import { CommandError } from "../../engine/steps/command.js";
import type { StepContext } from "../../engine/steps/context.js";
import { readResults, type SuiteResult } from "../../formats/results.js";
import type { Suite } from "./port.js";
import type { KnownFailures } from "./schema.js";

export interface SuiteReport {
  passed: number;
  skipped: number;
  /** The tests that failed, under the causes that the port gives. */
  failures: KnownFailures[];
  /** The names in the port's list that no failure had. */
  needless: string[];
}

const NAMES_SHOWN = 20;

/** Runs a suite, which may fail only in the tests that its port lists. */
export async function judgeSuite(
  suite: Suite,
  context: StepContext,
  run: (context: StepContext) => Promise<void>,
): Promise<SuiteReport> {
  let results: SuiteResult[] = [];
  const read = async (lines: AsyncIterable<string>): Promise<void> => {
    results = await readResults(lines);
  };
  const error = await run({
    ...context,
    run: (command, options) => context.run(command, { ...options, read }),
  }).catch((thrown: unknown) => {
    if (thrown instanceof CommandError && thrown.code === "command-failed") return thrown;
    throw thrown;
  });
  const named = (wanted: SuiteResult["verdict"]): string[] =>
    results.filter(({ verdict }) => verdict === wanted).map(({ name }) => name);
  const [passed, failed] = [named("pass").length, named("fail")];
  // A suite that fails with no failed test did not get as far as running them all.
  if (error && failed.length === 0) throw error;

  const causeOf = (name: string): KnownFailures | undefined =>
    suite.failures.find(({ tests }) => tests.some((pattern) => matches(pattern, name)));
  const unknown = failed.filter((name) => !causeOf(name));
  if (unknown.length > 0) throw unknownFailures(unknown, passed, error);
  if (passed < suite.passes) {
    const message = `${counted(passed, "test")} of its suite passed, and ${suite.passes} must`;
    throw new WorkError("suite-failed", message, {
      hint: "The log shows where it stopped, or what it skipped.",
      cause: error,
    });
  }
  return {
    passed,
    skipped: named("skip").length,
    failures: suite.failures
      .map((known) => ({ ...known, tests: failed.filter((name) => causeOf(name) === known) }))
      .filter(({ tests }) => tests.length > 0),
    needless: suite.failures
      .flatMap(({ tests }) => tests)
      .filter((pattern) => !failed.some((name) => matches(pattern, name))),
  };
}

function unknownFailures(names: string[], passed: number, cause: unknown): WorkError {
  const rest = names.length - NAMES_SHOWN;
  const lines = [...names.slice(0, NAMES_SHOWN), ...(rest > 0 ? [`and ${rest} more`] : [])];
  const title = `${counted(names.length, "test")} of its suite failed, and ${passed} passed:`;
  return new WorkError("suite-failed", [title, ...lines].join("\n  "), {
    hint: "Find each cause; --shell opens a shell there. List what cannot pass in `test.suite.failures`.",
    cause,
  });
}

function matches(pattern: string, name: string): boolean {
  const pieces = pattern.split("*").map((piece) => piece.replace(/\W/g, "\\$&"));
  return new RegExp(`^${pieces.join(".*")}$`).test(name);
}

// The lines in which test harnesses report on one test.

export interface SuiteResult {
  name: string;
  verdict: "pass" | "skip" | "fail";
}

/** Each has the groups `name` and `word`. */
const HARNESSES = {
  // The build machine's loader starts its own complaints with "ERROR: " too.
  automake: /^(?<word>PASS|SKIP|XFAIL|FAIL|XPASS|ERROR): (?!ld\.so: )(?<name>.*\S)/,
  autotest:
    /^ *\d+: (?<name>.*\S) +(?<word>ok|skipped|expected failure|FAILED|UNEXPECTED PASS)(?: \(\S+\))?$/,
  ctest:
    /^ *\d+\/\d+ Test +#\d+: (?<name>.*?) \.* *(?:\*{3})?(?<word>Passed|Skipped|Not Run \(Disabled\)|Failed|Timeout|Not Run|Exception|Subprocess).* sec$/,
  meson:
    /^ *\d+\/\d+ +(?<name>.*?\S) +(?<word>OK|SKIP|EXPECTEDFAIL|FAIL|TIMEOUT|ERROR|UNEXPECTEDPASS|INTERRUPT) +[\d.]+s/,
};

const PASS = /^(PASS|ok|Passed|OK)$/;
/** A failure that the suite itself expects says nothing about the target. */
const SKIP = /^(SKIP|XFAIL|skipped|expected failure|Skipped|Not Run \(Disabled\)|EXPECTEDFAIL)$/;

/** No harness reports in a longer line, and a test's own output may have any length. */
const LONGEST_LINE = 1000;

/** The first result decides the harness, since a failing test's output may have another's lines. */
export async function readResults(
  lines: AsyncIterable<string> | Iterable<string>,
): Promise<SuiteResult[]> {
  const results: SuiteResult[] = [];
  let patterns = Object.values(HARNESSES);
  for await (const line of lines) {
    const pattern = line.length <= LONGEST_LINE && patterns.find((each) => each.test(line));
    if (!pattern) continue;
    patterns = [pattern];
    const { name = "", word = "" } = pattern.exec(line)?.groups ?? {};
    results.push({ name, verdict: PASS.test(word) ? "pass" : SKIP.test(word) ? "skip" : "fail" });
  }
  return results;
}

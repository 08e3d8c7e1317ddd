import { existsSync, readFileSync } from "node:fs";
import { z } from "zod";
import { parseJson } from "../../formats/json.js";

/** One run of one test, as toolchains/suites/journal.py writes it. `code` is lit's. */
const runSchema = z.object({
  name: z.string(),
  code: z.string(),
  seconds: z.number(),
  output: z.string(),
});
export type TestRun = z.infer<typeof runSchema>;

export interface TestResult extends TestRun {
  /** Whether an earlier run of it, with the same toolchain and host, failed. */
  failedBefore: boolean;
}

export function isFailure({ code }: Pick<TestRun, "code">): boolean {
  return !["PASS", "XFAIL", "UNSUPPORTED"].includes(code);
}

/** The latest result of each test, from a byte of the file onwards. */
export function readJournal(file: string, start = 0): Map<string, TestResult> {
  const results = new Map<string, TestResult>();
  const text = existsSync(file) ? readFileSync(file).toString("utf8", start) : "";
  for (const line of text.split("\n")) {
    // A run that was killed may have left half a line.
    const entry = parseJson(line, runSchema);
    const earlier = entry && results.get(entry.name);
    const failedBefore = earlier !== undefined && (earlier.failedBefore || isFailure(earlier));
    if (entry) results.set(entry.name, { ...entry, failedBefore });
  }
  return results;
}

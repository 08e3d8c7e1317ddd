import { existsSync, readFileSync } from "node:fs";

/** One run of one test, as suites/journal.py writes it. `code` is lit's. */
export interface Entry {
  name: string;
  code: string;
  seconds: number;
  output: string;
}

export interface Result extends Entry {
  /** Whether an earlier run of it, with the same toolchain and host, failed. */
  failedBefore: boolean;
}

export function isFailure({ code }: Pick<Entry, "code">): boolean {
  return !["PASS", "XFAIL", "UNSUPPORTED"].includes(code);
}

/** The latest result of each test, from a byte of the file onwards. */
export function readJournal(file: string, start = 0): Map<string, Result> {
  const results = new Map<string, Result>();
  const text = existsSync(file) ? readFileSync(file).toString("utf8", start) : "";
  for (const line of text.split("\n")) {
    const entry = parseEntry(line);
    const earlier = entry && results.get(entry.name);
    const failedBefore = earlier !== undefined && (earlier.failedBefore || isFailure(earlier));
    if (entry) results.set(entry.name, { ...entry, failedBefore });
  }
  return results;
}

function parseEntry(line: string): Entry | undefined {
  try {
    return JSON.parse(line) as Entry;
  } catch {
    return undefined; // A run that was killed may have left half a line.
  }
}

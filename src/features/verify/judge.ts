import { MAX_OUTPUT_BYTES, type Outcome } from "../../hosts/host.js";
import type { Loader } from "../../hosts/loader.js";
import { excerpt, shortDiff } from "./diff.js";
import type { Probe } from "./probe.js";
import type { Cause, Verdict } from "./report.js";

/** A probe passes only if it exits by itself, with exactly the expected output and status. */
export function judge({ expected, needs }: Probe, outcome: Outcome, loader: Loader): Verdict {
  const { ending, stdout, stderr, loaderLog, lack } = outcome;
  const fail = (cause: Cause, message: string): Verdict => {
    const parts = [
      excerpt(loaderLog),
      cause === "load" ? "" : shortDiff(expected.stdout, stdout),
      stderr.length > 0 ? `stderr: ${excerpt(stderr.toString())}` : "",
    ];
    return { result: "fail", cause, message, detail: parts.filter(Boolean).join("\n") };
  };
  if (ending.kind === "timeout") return fail("timeout", "timed out");
  if (ending.kind === "overflow") {
    return fail("output", `printed more than ${MAX_OUTPUT_BYTES / 2 ** 20} MiB`);
  }
  if (ending.kind === "signal") return fail("signal", `killed by ${ending.name}`);
  // rld exits with 1 and prints nothing, which is what a probe might be expected to do.
  if (ending.status !== 0 && stdout.length === 0 && loader.hasFailed(loaderLog)) {
    if (lack && needs.includes(lack.need)) return { result: "skip", message: lack.reason };
    return fail("load", "did not load");
  }
  if (ending.status !== expected.status) {
    return fail("status", `exit status ${ending.status}, not ${expected.status}`);
  }
  if (stdout.equals(expected.stdout)) return { result: "pass" };
  // A program may mean to print these, so they are not ignored.
  const plain = expected.stdout.toString().replace(/^\ufeff|\r(?=\n)/g, "");
  const remark = stdout.equals(Buffer.from(plain)) ? ": expected.txt has CRLF or a BOM" : "";
  return fail("output", `wrong output${remark}`);
}

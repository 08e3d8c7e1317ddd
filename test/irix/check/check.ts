import { expect } from "vitest";
import { xtc } from "../../support/xtc.js";

/** `xtc check --json`, with the distinct ids of its errors and of its warnings. */
export async function check(args, options) {
  const { stdout, stderr, exitCode } = await xtc(["check", "--json", ...args], options);
  expect(stderr).toBe("");
  const { files } = JSON.parse(stdout);
  const findings = files.flatMap((file) => file.findings);
  const ids = (wanted) =>
    [
      ...new Set(findings.filter(({ severity }) => severity === wanted).map(({ rule }) => rule)),
    ].sort();
  return { files, findings, errors: ids("error"), warnings: ids("warning"), exitCode };
}

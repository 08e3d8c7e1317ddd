import { expect } from "vitest";
import { homeForPorts } from "../../support/home.js";
import { scratch } from "../../support/scratch.js";
import { idoHost } from "../../support/sgi.js";

/** Builds a shipped port and runs its tests, which must pass. */
export async function provePort(name, recipe, host) {
  const home = await homeForPorts(recipe);
  const args = ["port", name, "--target", recipe, "--test", "--host", host, "--json"];
  const { exitCode, stdout, stderr } = await home.run(args, { cwd: scratch(idoHost) });
  expect(exitCode, stderr).toBe(0);
  const report = JSON.parse(stdout);
  // Only IRIX has rules to check.
  const findings = report.check?.flatMap((file) => file.findings);
  expect(findings).toEqual(recipe.startsWith("irix") ? [] : undefined);
  expect(report.test.host).toBe(host);
  return { ...home, ...report };
}

import { expect, test } from "vitest";
import { scratch } from "../../support/scratch.js";
import { idoHost, NEEDS_RLD, noRld } from "../../support/sgi.js";
import { xtc } from "../../support/xtc.js";

async function prove(recipe, host) {
  const cwd = scratch({ ...idoHost, "split.yaml": `extends: ${recipe}\npasses: [block-splitter]` });
  const { stdout, stderr } = await xtc(["verify", "split.yaml", "--host", host, "--json"], { cwd });
  expect(stdout, stderr).not.toBe("");
  const results = JSON.parse(stdout).runs[0].probes.map(({ result }) => result);
  expect(results).not.toContain("fail");
  expect(results.filter((result) => result === "pass").length).toBeGreaterThanOrEqual(50);
}

test("the probes pass on the simulator when block-splitter has been over them", () =>
  prove("irix-mips64", "sim"));

test.skipIf(noRld)(`and on SGI's rld ${NEEDS_RLD}`, () => prove("irix-mips", "ido"));

import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { ruleReference } from "../../../scripts/rule-reference.js";
import { rules } from "../../../src/irix/rules/index.js";
import { repository, xtc } from "../../support/xtc.js";

test("docs/rules.md is what `npm run generate` writes", () => {
  expect(readFileSync(path.join(repository, "docs/rules.md"), "utf8")).toBe(ruleReference);
});

test("there is a rule for each of RLD-01 to RLD-38", () => {
  const numbers = Array.from({ length: 38 }, (_, index) => `${index + 1}`.padStart(2, "0"));
  const ids = rules.map(({ id }) => id).filter((id) => id.startsWith("RLD"));
  expect(ids).toEqual(numbers.map((number) => `RLD-${number}`));
});

test("what is only disputed or inferred is a warning, and what was seen to fail an error", () => {
  const severities = (...levels) =>
    new Set(
      rules
        .flatMap(({ faults }) => faults)
        .filter(({ evidence }) => levels.includes(evidence.level))
        .map(({ severity }) => severity),
    );
  expect(severities("disputed", "inferred")).toEqual(new Set(["warning"]));
  expect(severities("measured", "reported")).toEqual(new Set(["error"]));
});

test.each(["RLD-30", "rld30", "30"])(
  "explain %s gives the effect, fix and evidence",
  async (id) => {
    const { stdout } = await xtc(["explain", id]);
    expect(stdout).toMatch(
      /^RLD-30: Dynamic relocations are sorted.*effect: +rld misses.*fix: .*evidence: measured/s,
    );
  },
);

test("explain lists every rule, and refuses one that does not exist", async () => {
  const list = await xtc(["explain"]);
  expect(list.stdout.match(/^\S+/gm)).toEqual(rules.map(({ id }) => id));
  expect(await xtc(["explain", "RLD-99"])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("there is no rule RLD-99"),
  });
});

import { beforeAll, describe, expect, test } from "vitest";
import { rules } from "../../../src/irix/rules/index.js";
import { scratch } from "../../support/scratch.js";
import {
  compilerRoot,
  irixRoot,
  NEEDS_SGI_COMPILER,
  noSgiCompiler,
  qemuIrix,
} from "../../support/sgi.js";
import { isWide } from "../../support/wide.js";
import { breakages } from "./breakages.js";
import { abis } from "./program.js";
import { formatRecord, readRecord, writeRecord } from "./record.js";
import {
  brokenPrograms,
  checkVerdict,
  findingsFor,
  rldVerdict,
  simulatorVerdict,
} from "./verdicts.js";

const failsOnRld = ({ rld }) => rld.some((verdict) => verdict !== "runs");

async function judge(abi, roots = []) {
  const programs = await brokenPrograms(abi, scratch());
  const findings = await findingsFor(programs);
  return Promise.all(
    programs.map(async (program, index) => ({
      rule: program.rule,
      change: program.change,
      rld: await Promise.all(roots.map((root) => rldVerdict(qemuIrix, root, program))),
      sim: await simulatorVerdict(abi, program),
      check: checkVerdict(findings[index]),
      findings: findings[index],
    })),
  );
}

test.skipIf(noSgiCompiler)(`the record is what SGI's rld does ${NEEDS_SGI_COMPILER}`, async () => {
  const rows = await judge("o32", [irixRoot, compilerRoot]);
  if (process.env.XTC_RECORD) {
    writeRecord(rows);
    console.log(formatRecord(rows));
  }
  // How a broken program fails can change with any edit to it.
  const outcome = ({ change, rld }) => [change, ...rld.map((verdict) => verdict === "runs")];
  expect(rows.map(outcome)).toEqual(readRecord().map(outcome));
});

describe("the record", () => {
  let record;
  beforeAll(() => {
    record = readRecord();
  });

  test("has a way to break every rule", () => {
    expect(record.map(({ change }) => change)).toEqual(breakages.map(({ change }) => change));
    const broken = new Set(record.map(({ rule }) => rule));
    expect(rules.map(({ id }) => id).filter((id) => !broken.has(id))).toEqual([]);
  });

  test("has nothing that fails on rld and passes sim or check", () => {
    const failing = record.filter(failsOnRld);
    expect(failing.filter(({ sim, check }) => sim !== "fails" || check !== "error")).toEqual([]);
    expect(failing.length).toBeGreaterThan(30);
  });

  test.each(Object.keys(abis).filter((abi) => isWide || abi !== "n64"))(
    "holds for sim and check in %s",
    async (abi) => {
      const rows = await judge(abi);
      const verdicts = ({ change, sim, check }) => ({ change, sim, check });
      const recorded = (row) => record.find(({ change }) => change === row.change);
      expect(rows.map(verdicts)).toEqual(rows.map(recorded).map(verdicts));

      for (const { rule, change, findings } of rows) {
        const found = [...new Set(findings.map((finding) => finding.rule))];
        expect(found, change).toEqual(rule === "none" ? [] : [rule]);
      }
    },
  );

  test("backs every fault that check calls measured", async () => {
    const failing = new Set(record.filter(failsOnRld).map(({ change }) => change));
    const seen = (await judge("o32"))
      .filter(({ change }) => failing.has(change))
      .flatMap(({ findings }) => findings.map(({ rule, effect }) => `${rule}: ${effect}`));
    const claimed = rules.flatMap(({ id, faults }) =>
      faults
        .filter(({ evidence }) => evidence.level === "measured")
        .map(({ effect }) => `${id}: ${effect}`),
    );
    expect(claimed.filter((fault) => !seen.includes(fault))).toEqual([]);
  });
});

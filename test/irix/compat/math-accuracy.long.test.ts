import { describe, expect, test } from "vitest";
import { mathBench } from "./math.js";
import { runners } from "./runners.js";

describe.skipIf(process.platform !== "linux")("maths keeps its bounds against glibc", () => {
  const { built, faults, faultsOn } = mathBench({
    programs: ["evaluate"],
    cases: process.env.XTC_MATH_CASES ?? 2000,
  });

  test("our sources, compiled for the host", async () => {
    expect(await faults([built("evaluate")])).toEqual([]);
  });

  for (const runner of runners) {
    test.skipIf(runner.missing)(runner.name, async () => {
      expect(await faultsOn(runner)).toEqual([]);
    });
  }
});

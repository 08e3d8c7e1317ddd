import { describe, expect, test } from "vitest";
import { mathBench } from "./math.js";
import { runners } from "./runners.js";

describe.skipIf(process.platform !== "linux")("maths against glibc", () => {
  const { faults, faultsOn } = mathBench({ programs: [], cases: 200 });

  // In o32, the most functions are ours.
  test("o32 keeps its bounds, special values and errno on the simulator", async () => {
    expect(await faultsOn(runners.find(({ recipe }) => recipe === "irix-mips"))).toEqual([]);
  });

  test("the judge notices results that were never computed", async () => {
    expect((await faults(["cat"])).map(({ name }) => name)).toEqual(
      expect.arrayContaining(["sin", "fmaf", "ctanh"]),
    );
  });
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { readResults } from "../../src/formats/results.js";

const SAMPLES = {
  automake: ["PASS: a b", "XFAIL: c", "XPASS: d", "# FAIL:  1"],
  autotest: [
    "  1: a b       ok",
    " 12: c    skipped (c.at:3)",
    "123: d  FAILED (d.at:9)",
    "FAIL: inner",
  ],
  ctest: [
    "1/3 Test #1: a b ......   Passed    0.05 sec",
    "2/3 Test #2: c ....***Skipped   0.00 sec",
    "3/3 Test #3: d ....***Exception: SegFault  0.61 sec",
  ],
  meson: [
    "1/3 a b    OK     0.05s",
    "2/3 c   SKIP   0.01s   exit status 77",
    "3/3 d  TIMEOUT  30.00s",
  ],
};
const RESULTS = [
  { name: "a b", verdict: "pass" },
  { name: "c", verdict: "skip" },
  { name: "d", verdict: "fail" },
];

test.each(Object.keys(SAMPLES))(
  "the lines of %s are read, whatever a test prints between them",
  async (harness) => {
    const property = fc.asyncProperty(fc.array(fc.string({ unit: "binary" })), async (noise) => {
      const lines = SAMPLES[harness].flatMap((line) => [
        line,
        ...noise.map((text) => `  | ${text}`),
      ]);
      expect(await readResults(lines)).toEqual(RESULTS);
    });
    await fc.assert(property, { seed: 18 });
  },
);

import fc from "fast-check";
import { expect, test } from "vitest";
import { MAX_REVISION, versionNumber } from "../../../src/formats/inst/version.js";

test("the numbers of real releases grow with them, and fit inst's integer", () => {
  const releases = "0.1 1.1.1 1.1.1w 1.2.13 3.3 3.3a 3.11.2 9.0.1378 9.2p1 9.10 590 20230101";
  const numbers = releases.split(" ").map((release) => versionNumber(release));
  expect(numbers).toEqual([...new Set(numbers)].sort((a, b) => a - b));
  expect(numbers.at(-1)).toBeLessThan(2 ** 31 - 1);
  expect(
    ["", "none", "0", "1.2.3.4.5.6.7.9", "202301011200"].map((each) => versionNumber(each)),
  ).toEqual(Array(5).fill(undefined));
});

test("a later release has a higher number than any revision of an earlier one", () => {
  const release = fc.tuple(fc.integer({ min: 1, max: 7 }), fc.nat(63), fc.nat(4095));
  const order = (a, b) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2];
  const isOrdered = (...pair) => {
    const [earlier, later] = pair.sort(order);
    fc.pre(order(earlier, later) < 0);
    return versionNumber(earlier.join("."), MAX_REVISION) < versionNumber(later.join("."));
  };
  fc.assert(fc.property(release, release, isOrdered), { seed: 1, numRuns: 2000 });
});

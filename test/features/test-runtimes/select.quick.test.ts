import fc from "fast-check";
import { expect, test } from "vitest";
import { sampleOf } from "../../../src/features/test-runtimes/select.js";

const suite = (sizes) =>
  sizes.flatMap((size, chapter) =>
    Array.from({ length: size }, (_, n) => `libcxx/std/${chapter}/${n}`),
  );
const chapterOf = (name) => name.split("/")[2];

test("a sample has every chapter in proportion, and is the start of any larger one", () => {
  const sizes = fc.array(fc.integer({ min: 1, max: 60 }), { minLength: 1, maxLength: 6 });
  const property = fc.property(sizes, fc.nat(100), fc.nat(), (sizes, extra, seed) => {
    const all = suite(sizes);
    const count = Math.min(sizes.length + extra, all.length);
    const sample = sampleOf(all, count, seed);
    expect(new Set(sample).size).toBe(count);
    expect(sampleOf(all.toReversed(), Infinity, seed).slice(0, count)).toEqual(sample);
    for (const [chapter, size] of sizes.entries()) {
      const taken = sample.filter((name) => chapterOf(name) === String(chapter)).length;
      expect(taken).toBeGreaterThan(0);
      expect(Math.abs(taken - (size * count) / all.length)).toBeLessThanOrEqual(sizes.length);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test("another seed gives another sample", () => {
  expect(sampleOf(suite([100]), 10, 1)).not.toEqual(sampleOf(suite([100]), 10, 2));
});

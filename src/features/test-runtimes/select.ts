import path from "node:path";
import { digestValue } from "../../base/files/digest.js";
import { filesUnder } from "../../base/files/tree.js";

export const SUITES = ["libunwind", "libcxxabi", "libcxx"] as const;

/** The names that libc++'s lit format takes for tests. */
const TEST_FILE = /\.(pass\.(cpp|mm)|(compile|link)\.fail\.cpp|sh\.[^./]+|verify\.cpp)$/;

export interface Choice {
  /** How many of libc++'s tests; Infinity for all. */
  sample: number;
  seed: number;
  only: readonly string[];
}

/** The tests to run, as SUITE/PATH. Of libc++, only the conformance tests count. */
export function selectTests(source: string, { sample, seed, only }: Choice): string[] {
  const testsIn = (suite: string, folder = ""): string[] =>
    filesUnder(path.join(source, suite, "test", folder))
      .filter((name) => TEST_FILE.test(name))
      .map((name) => path.join(suite, folder, name))
      .filter((name) => only.length === 0 || only.some((part) => name.includes(part)));
  return [
    ...testsIn("libunwind"),
    ...testsIn("libcxxabi"),
    ...sampleOf(testsIn("libcxx", "std"), sample, seed),
  ];
}

/**
 * Takes from each chapter of the standard in proportion to its size, and at least one. A larger
 * sample holds every smaller one of the same seed, so that results carry over.
 */
export function sampleOf(tests: readonly string[], count: number, seed: number): string[] {
  const chapters = new Map<string, string[]>();
  const shuffled = tests.map((name) => `${digestValue([seed, name])} ${name}`).sort();
  for (const name of shuffled.map((each) => each.slice(each.indexOf(" ") + 1))) {
    const chapter = name.split("/", 3).join("/");
    chapters.set(chapter, [...(chapters.get(chapter) ?? []), name]);
  }
  return [...chapters.values()]
    .flatMap((names) => names.map((name, index) => ({ name, rank: index / names.length })))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, count)
    .map(({ name }) => name);
}

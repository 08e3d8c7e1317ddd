import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { execa } from "execa";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { repository } from "../../support/xtc.js";
import { cc, run, runners } from "./runners.js";

const folder = path.join(repository, "test/irix/compat/differential");
const sources = readdirSync(folder)
  .filter((name) => name.endsWith(".c"))
  .map((name) => path.join(folder, name));
const flags = ["-fno-builtin", "-funsigned-char", "-D_GNU_SOURCE", ...sources, "-lm"];
const suites = [
  "printf",
  "scanf",
  "strtod",
  "strtoimax",
  "strftime",
  "multibyte",
  "getopt",
  "paths",
  "addresses",
];

/** Declares tests that give glibc and our library the same seeded inputs, and compare each line. */
export function compareWithGlibc({ seed, cases }) {
  describe.skipIf(process.platform !== "linux")(`${cases} seeded cases agree with glibc`, () => {
    let build;
    beforeAll(async () => {
      build = mkdtempSync(path.join(tmpdir(), "xtc-differential-"));
      await execa("clang-19", [...flags, "-o", path.join(build, "host")]);
    });
    afterAll(() => rmSync(build, { recursive: true, force: true }));

    for (const runner of runners) {
      describe.skipIf(runner.missing)(runner.name, () => {
        const program = () => path.join(build, runner.recipe);
        beforeAll(() => cc(runner.recipe, [...flags, "-o", program()]));

        test.each(suites)("%s", async (suite) => {
          const args = [suite, String(seed), String(cases)];
          const options = { lines: true, maxBuffer: Infinity };
          const { stdout: expected } = await execa(path.join(build, "host"), args, options);
          const { stdout: actual } = await run(runner, [program(), ...args], options);
          expect(actual).toHaveLength(cases);
          const first = expected.findIndex((line, index) => line !== actual[index]);
          expect(actual[first]).toBe(expected[first]);
        });
      });
    }
  });
}

import path from "node:path";
import { describe, expect, test } from "vitest";
import { scratch } from "../../support/scratch.js";
import { repository } from "../../support/xtc.js";
import { cc, run, runners } from "./runners.js";

const source = path.join(repository, "test/irix/compat/ordinary.c");
const strict = ["-Wall", "-Wextra", "-pedantic", "-Werror"];
const dialects = [
  "-std=c89 -O0",
  "-std=c89 -D_POSIX_C_SOURCE=200809L -O2",
  "-std=gnu17 -D_GNU_SOURCE -O2 -flto",
  "-std=c11 -D_XOPEN_SOURCE=700 -Os -ffast-math",
  "-std=c23 -O2",
];

for (const runner of runners) {
  describe.skipIf(runner.missing)(runner.name, () => {
    test.each(dialects)("an ordinary program builds cleanly and runs with %s", async (flags) => {
      const cwd = scratch();
      const built = await cc(runner.recipe, [...flags.split(" "), ...strict, source], { cwd });
      expect(built.stderr).toBe("");
      const { stdout } = await run(runner, [path.join(cwd, "a.out"), "words.txt"], { cwd });
      expect(stdout).toBe("o2 I 12.73 02 Jan 1970");
    });
  });
}

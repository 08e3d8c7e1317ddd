import path from "node:path";
import { describe, expect, test } from "vitest";
import { scratch } from "../../support/scratch.js";
import { recipes } from "../../support/toolchains.js";
import { includes, publicHeaders } from "../../sysroots/irix/sysroot.js";
import { cc, run, runners } from "./runners.js";

// The overlay also wraps headers that only a sysroot from a real machine has.
const ownHeaders = "complex endian err fenv ifaddrs pty spawn stdint threads uchar xlocale".split(
  " ",
);
const headers = includes([...publicHeaders, ...ownHeaders.map((name) => `${name}.h`)]);

async function declaredFunctions(recipe) {
  const args = ["-D_GNU_SOURCE", "-fno-builtin", "-fsyntax-only", "-Xclang", "-ast-dump", "-xc"];
  const { stdout } = await cc(recipe, [...args, "-"], { input: headers });
  const names = [...stdout.matchAll(/^[|`]-FunctionDecl [^']* (\w+) '/gm)].map(([, name]) => name);
  return [...new Set(names)].filter((name) => !/^__(irix|own)_/.test(name));
}

const needsThreads = (name) =>
  /^(_*xtc_\w+_cleanup|call_once|(cnd|mtx|pthread|sched_get|thrd|tss)_)/.test(name);

for (const runner of runners) {
  test.skipIf(runner.missing)(
    `every declared function links and loads: ${runner.name}`,
    async () => {
      const declared = await declaredFunctions(runner.recipe);
      expect(declared).toEqual(expect.arrayContaining(["mbsnrtowcs", "cexpl"]));
      const names = declared.filter((name) => !runner.sgi || !needsThreads(name));
      const cwd = scratch({
        "all.c": `${headers}
        #undef dladdr
        void *volatile all[] = {${names.map((name) => `(void *)${name}`).join(",")}};
        int main(void) {
          int bound = 0;
          for (size_t i = 0; i < sizeof all / sizeof *all; i++) bound += all[i] != NULL;
          printf("%d", bound);
        }`,
      });
      const threads = runner.sgi ? [] : ["-pthread"];
      await cc(runner.recipe, ["-D_GNU_SOURCE", "-fno-builtin", ...threads, "all.c"], { cwd });
      const { stdout } = await run(runner, [path.join(cwd, "a.out")]);
      expect(Number(stdout)).toBe(names.length);
    },
  );
}

describe.each(recipes)("%s", (recipe) => {
  test("a program's own getline and struct option are left alone", async () => {
    const input = `#include <stdio.h>
      #include <unistd.h>
      struct option { int own; };
      int getline(char *line, int size) { return size + *line; }
      int main(void) { return printf("%d", getline("", 1)); }`;
    const result = await cc(recipe, ["-std=c99", "-xc", "-"], { input, cwd: scratch() });
    expect(result.stderr).toBe("");
  });
});

import { readFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { sourceOf } from "../../features/port/toy.js";
import { homeForPorts } from "../../support/home.js";
import { scratch } from "../../support/scratch.js";
import { FILE_COUNT, toyWithCompiler } from "./toy.js";

async function countsOf(env) {
  const { stdout } = await execa("ccache", ["--print-stats"], { env });
  return ["cache_miss", "direct_cache_hit"].map((name) =>
    Number(new RegExp(`^${name}\t(\\d+)`, "m").exec(stdout)[1]),
  );
}

test("a second XTC_HOME finds every object in ccache, and the result is as without", async () => {
  const env = { CCACHE_DIR: scratch(), CCACHE_DISABLE: undefined };
  const counts = () => countsOf(env);
  const without = await toyWithCompiler().build([], { env: { ...env, CCACHE_DISABLE: "1" } });
  expect(await counts()).toEqual([0, 0]);
  await toyWithCompiler().build([], { env });
  expect(await counts()).toEqual([FILE_COUNT, 0]);
  const { build, run } = toyWithCompiler();
  const { prefix } = await build([], { env });
  expect(await counts()).toEqual([FILE_COUNT, FILE_COUNT]);
  expect((await run(["diff", without.prefix, prefix])).stdout).toContain("Files: the same");
});

const SPELLINGS = `mkdir -p \${destdir}\${prefix}; cd \${build}; cp \${source}/a.c made.c
  for each in \${source}/a.c ../source/a.c \${build}/made.c; do
    for list in "" "-MMD -MF a.d"; do $CC -g -I\${source}/include $list -c $each -o a.o; cat a.o; done
  done > \${destdir}\${prefix}/objects`;

test("a port has the same bytes with ccache, from ccache and without it", async () => {
  const cache = { CCACHE_DIR: scratch(), CCACHE_DISABLE: undefined };
  const made = async (env, indent = "") => {
    const { source, archive } = sourceOf({
      "a.c": `#include <stdio.h>\n#include "a.h"\nint a(FILE *f) { ${indent}return fputs(__FILE__, f) + *h; }\n`,
      "include/a.h": "static const char *h = __FILE__;\n",
    });
    const port = `${source}build: ${JSON.stringify({ run: SPELLINGS })}`;
    const cwd = scratch({ ...archive, "spelt.yaml": port });
    const { run } = await homeForPorts();
    const result = await run(["port", "spelt.yaml", "--target", "irix-mips64"], { cwd, env });
    expect(result.exitCode, result.stderr).toBe(0);
    return readFileSync(path.join(result.stdout, "objects"), "latin1");
  };
  const without = await made({ CCACHE_DISABLE: "1" });
  expect(without).toContain("source/include/a.h");
  expect(await made(cache)).toBe(without);
  expect(await countsOf(cache)).toEqual([6, 0]);
  expect(await made(cache)).toBe(without);
  expect(await countsOf(cache)).toEqual([6, 6]);
  // Only the columns differ, which the preprocessed text does not show.
  expect(await made(cache, "  ")).not.toBe(without);
});

// CMake's own checks of the compiler are skipped, so that ccache sees only a.c.
const PRECOMPILED = `cmake_minimum_required(VERSION 3.20)
set(CMAKE_C_COMPILER_WORKS ON)
set(CMAKE_C_ABI_COMPILED ON)
project(a C)
add_library(a STATIC a.c)
target_precompile_headers(a PRIVATE <stdio.h>)
install(TARGETS a)
`;

test("a port's objects outlast a new library of the toolchain, but not a new flag", async () => {
  const env = { CCACHE_DIR: scratch(), CCACHE_DISABLE: undefined };
  const { run } = await homeForPorts();
  const countsWith = async (keys) => {
    const cwd = scratch({
      "mine.yaml": `extends: irix-mips64\n${keys}`,
      "source/a.c": 'int a(void) { return puts("a"); }\n',
      "source/CMakeLists.txt": PRECOMPILED,
      "a.yaml": "source: { folder: source }\nbuild: { system: cmake }",
    });
    const { exitCode, stderr } = await run(["port", "a.yaml", "--target", "mine.yaml"], {
      cwd,
      env,
    });
    expect(exitCode, stderr).toBe(0);
    return countsOf(env);
  };
  const library = (text) => `components:\n  more: { run: "echo ${text} >\${out}/libmore.a" }\n`;
  expect(await countsWith(library("one"))).toEqual([1, 0]);
  expect(await countsWith(library("two"))).toEqual([1, 1]);
  expect(await countsWith(`${library("two")}flags: { finished: [-O2] }`)).toEqual([2, 1]);
});

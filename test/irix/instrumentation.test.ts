import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { programs } from "../support/programs.js";
import { idoHost, noRld } from "../support/sgi.js";
import { ifWide } from "../support/wide.js";
import { xtc } from "../support/xtc.js";

const files = {
  ...idoHost,
  "undefined.c": `#include <limits.h>
    #include <stdio.h>
    int shift(int);
    int main(int argc, char **argv) {
      volatile long long large = LLONG_MAX;
      volatile long double huge = 1e30;
      char bytes[8] __attribute__((aligned(8)));
      large += argc;
      large = (int)huge;
      shift(argc + 40);
      puts("went on");
      fflush(stdout);
      return argc > 1 ? *(int *)(bytes + 1) : 0;
    }`,
  "shift.c": "int shift(int count) { return 1 << count; }",
  "branches.c": `#include <stdlib.h>
    int twice(int), (*volatile chosen)(int) = twice;
    int main(int argc, char **argv) {
      int sum = 0;
      for (int i = atoi(argv[1]); i > 0; i--)
        if (i % 100 == 0)
          sum += chosen(i);
      return sum < 0;
    }`,
  "twice.c": "int twice(int value) { return 2 * value; }",
};

const places = [
  ["irix-mips64", "sim"],
  ...ifWide(["irix-mips64-n64", "sim"], ["irix-mips", noRld ? "sim" : "ido"]),
];

function project(recipe, host) {
  const { folder: cwd, tool } = programs(recipe, files);
  const run = (args, env) => xtc(["run", "--host", host, ...args], { cwd, env });
  return { cwd, tool, run, output: async (...args) => (await tool(...args)).stdout };
}

test.each(places)(
  "UBSan reports each fault of %s on %s, and can stop at one",
  async (recipe, host) => {
    const { tool, run } = project(recipe, host);
    await tool("cc", "-g", "-fsanitize=undefined", "-shared", "shift.c", "-o", "libshift.so");
    await tool(
      "cc",
      "-g",
      "-fsanitize=undefined",
      "undefined.c",
      "-L.",
      "-lshift",
      "-o",
      "program",
    );
    const { exitCode, stdout, stderr } = await run(["program"]);
    expect([exitCode, stdout]).toEqual([0, "went on"]);
    expect(stderr).toMatch(/undefined.c:8:\d+: runtime error: .* 9223372036854775807 \+ 1 /);
    expect(stderr).toMatch(/undefined.c:9:\d+: runtime error: 1e\+30 is outside /);
    expect(stderr).toMatch(/shift.c:1:\d+: runtime error: shift exponent 41 /);
    expect((await run(["program", "misaligned"])).stderr).toMatch(/:13:\d+: .* misaligned address/);

    const stopped = await run(["program"], { UBSAN_OPTIONS: "halt_on_error=1:abort_on_error=1" });
    expect([stopped.exitCode, stopped.stdout]).toEqual([134, ""]);
    expect(stopped.stderr).toContain("main at undefined.c:8");
  },
);

test.each(places)(
  "--coverage counts the lines of %s on %s, over two runs",
  async (recipe, host) => {
    const { cwd, tool, run } = project(recipe, host);
    await tool("cc", "--coverage", "-c", "branches.c", "twice.c");
    await tool("cc", "--coverage", "branches.o", "twice.o", "-o", "program");
    for (const count of ["300", "200"]) expect((await run(["program", count])).exitCode).toBe(0);
    await tool("gcov", "branches.c");
    expect(readFileSync(`${cwd}/branches.c.gcov`, "utf8")).toMatch(/^ +502: +5:.*\n.*\n +5: +7:/m);
  },
);

test.each(places)("a profile of %s on %s steers the next compile", async (recipe, host) => {
  const { tool, run, output } = project(recipe, host);
  const instrumented = ["-O2", "-fprofile-instr-generate", "-fcoverage-mapping"];
  await tool("cc", ...instrumented, "-shared", "twice.c", "-o", "libtwice.so");
  await tool("cc", ...instrumented, "branches.c", "-L.", "-ltwice", "-o", "program");
  expect((await run(["program", "1000"], { LLVM_PROFILE_FILE: "raw/%m" })).exitCode).toBe(0);
  await tool("profdata", "merge", "raw", "-o", "profile");
  expect(await output("cov", "show", "program", "-instr-profile=profile")).toMatch(/^ +7\| +10\|/m);
  const guided = ["-Werror", "-O2", "-fprofile-instr-use=profile", "-S", "-emit-llvm", "-o", "-"];
  expect(await output("cc", ...guided, "branches.c")).toContain(
    '"branch_weights", i32 11, i32 991',
  );
  expect(await output("cc", ...guided, "twice.c")).toContain('"function_entry_count", i64 10');

  const whole = ["-include", "twice.c", "branches.c", "-o", "program"];
  await tool("cc", "-O2", "-fprofile-generate=ir", ...whole);
  expect((await run(["program", "100000"])).exitCode).toBe(0);
  await tool("profdata", "merge", "ir", "-o", "profile");
  const remarks = ["-O2", "-fprofile-use=profile", "-Rpass=pgo-icall-prom"];
  const { stderr } = await tool("cc", ...remarks, ...whole);
  expect(stderr).toContain("Promote indirect call to twice with count 1000 out of 1000");
  expect((await run(["program", "100"])).exitCode).toBe(0);
});

import { expect, test } from "vitest";
import { programs } from "../../support/programs.js";
import { recipes } from "../../support/toolchains.js";
import { ifWide } from "../../support/wide.js";
import { xtc } from "../../support/xtc.js";
import { crashingProgram, placeOf } from "../run/crashes.js";

test.each(["irix-mips", "linux-mips64", ...ifWide("irix-mips64", "irix-mips64-n64")])(
  "a real gdb follows a program of %s",
  async (recipe) => {
    const cwd = await crashingProgram(recipe, ["-g"]);
    const debug = async (way, ...commands) => {
      const options = commands.flatMap((command) => ["--ex", command]);
      const { all } = await xtc(["debug", "--batch", ...options, "crash", way], { cwd, all: true });
      return all;
    };

    const inThread = await debug(
      "thread",
      ...["break main", "continue", "print argv[1]", "break enter", "continue", "info threads"],
      ...["step", "print way", "next", "continue", "backtrace", "print *this"],
    );
    expect(inThread).toMatch(/Breakpoint 1, main \(argc=2,.*\n.*\n\$1 = 0x\w+ "thread"/);
    expect(inThread).toMatch(/^ {2}1 +Thread .*\n\* 2 +Thread .* enter \(way=0x\w+ .*"write"\)/m);
    expect(inThread).toContain("$2 = 119 'w'");
    expect(inThread).toMatch(/received signal SIGSEGV/);
    const places = [...inThread.matchAll(/^#\d.* at (\S+)$/gm)].map(([, place]) => place);
    expect(places, inThread).toEqual(["write", "enter", "inlined", "thread"].map(placeOf));
    expect(inThread).toContain("$3 = {cells = 0x0}");

    const inModule = await debug("module", "break fetch", "continue", "backtrace");
    expect(inModule).toMatch(/^#0 +fetch \(cell=0x0\) at module.c:1\n#1 .* main /m);
    expect(await debug("length", "continue", "backtrace")).toMatch(/^#\d .* in main /m);
  },
);

test.each(recipes)(
  "--trace lists the calls of %s into libc, and changes no result",
  async (recipe) => {
    const source = `#include <fcntl.h>
    #include <math.h>
    #include <setjmp.h>
    #include <stdio.h>
    #include <stdlib.h>
    #include <unistd.h>
    static jmp_buf back;
    static int leave(const void *a, const void *b) { longjmp(back, 1); }
    int main(int argc, char **argv) {
      if (!setjmp(back)) qsort(argv, 2, sizeof *argv, leave);
      open("/no \\"such\\" file", O_RDONLY);
      printf("%d %g %d %d %d %d %d %d %d", atoi(argv[1]), ldexp(1.5, argc), 3, 4, 5, 6, 7, 8, 9);
      exit(3);
    }`;
    const program = await programs(recipe, { "calls.c": source }).c("calls", "-fno-builtin");
    const { exitCode, stdout, stderr } = await xtc(["run", "--trace", program, "-42"]);
    expect([exitCode, stdout]).toEqual([3, "-42 6 3 4 5 6 7 8 9"]);
    expect(stderr).toContain('open("/no \\"such\\" file", 0, ...) = -1 ENOENT\n');
    expect(stderr).toContain('atoi("-42") = -42\n');
    expect(stderr).toContain("ldexp(1.5, 2) = 6\n");
    expect(stderr).toContain("exit(3) = ?");
  },
);

test("a host that has no debugger is refused by name", async () => {
  const program = await programs("windows-x86_64").c("name");
  const { exitCode, stderr } = await xtc(["debug", program]);
  expect([exitCode, stderr]).toEqual([
    2,
    expect.stringContaining("wine cannot run a program under gdb"),
  ]);
});

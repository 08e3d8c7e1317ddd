// What other people's makefiles and assembly ask of a toolchain.
import { existsSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { programs } from "../../support/programs.js";
import { builtSimulator, recipes } from "../../support/toolchains.js";
import { xtc } from "../../support/xtc.js";
import { hostLlvm } from "../host-llvm.js";

const sources = {
  "twice.S": `#include <regdef.h>
    #include <sgidefs.h>
    #include <sys/asm.h>
    #define FRAME ((NARGSAVE + 2) * SZREG + ALSZ) & ALMASK
    NESTED(twice, FRAME, ra)
      SETUP_GP
      PTR_SUBU sp, FRAME
      SETUP_GP64(NARGSAVE * SZREG, twice)
      SAVE_GP(NARGSAVE * SZREG)
      REG_S ra, (NARGSAVE + 1) * SZREG(sp)
      jal abs
      lw t0, factor
      mul v0, t0
      REG_L ra, (NARGSAVE + 1) * SZREG(sp)
      RESTORE_GP64
      PTR_ADDU sp, FRAME
      j ra
    END(twice)
      .data
    factor: .word 2\n`,
  "main.c": `int twice(int);
    volatile double half = 0.5;
    volatile long double quarter = 0.25L;
    int main(void) { return twice(-20) + (int)(half * 2 + quarter * 4); }`,
  "f.s": ".data; .globl f; f: .word VALUE\n",
};

describe.each(recipes)("%s", (recipe) => {
  test.each([[[]], [["-save-temps", "-O2"]]])("builds C and assembly with %j", async (flags) => {
    const { folder, tool } = programs(recipe, sources);
    await tool("gcc", ...flags, "main.c", "twice.S");
    const run = await execa(builtSimulator(recipe), ["a.out"], { cwd: folder, reject: false });
    expect(run.exitCode).toBe(42);
  });
});

test("g++ links the C++ library", async () => {
  const { folder, tool } = programs();
  await tool("g++", "-x", "c++", "ask.cpp", "-x", "c", "answer.c");
  expect((await xtc(["run", "a.out"], { cwd: folder })).stdout).toBe("42");
});

test("make's own rule assembles with $AS, which takes the options of GNU as", async () => {
  const { folder, tool } = programs("irix-mips64", sources);
  const make = ["make", "ASFLAGS=-KPIC -n32 -G 0 --defsym VALUE=0x1234", "f.o"];
  expect(await xtc(["exec", "irix-mips64", "--", ...make], { cwd: folder })).toMatchObject({
    exitCode: 0,
  });
  expect((await tool("readelf", "-x.data", "f.o")).stdout).toContain("00001234");
});

test("as refuses an option that it lacks by name, and writes nothing", async () => {
  const { folder, tool } = programs("irix-mips64", sources);
  await expect(tool("as", "-alh", "f.s")).rejects.toThrow("'-alh' is not an option");
  expect(existsSync(path.join(folder, "a.out"))).toBe(false);
});

test("an object with the long double of another clang is refused, if it uses one", async () => {
  const { folder, tool } = programs("irix-mips64", {
    "old.c": "long double half(long double x) { return x; }",
    "plain.c": "int whole(int x) { return x; }",
    "new.c": "long double half(long double); int main(void) { return half(0); }",
  });
  const stock = ["--target=mips64-linux-gnuabin32", "-march=mips3", "-fPIC", "-c"];
  await execa(path.join(hostLlvm, "bin/clang"), [...stock, "old.c", "plain.c"], { cwd: folder });
  await expect(tool("cc", "new.c", "old.o")).rejects.toThrow(
    /old\.o passes a long double \(half\)/,
  );
  await tool("cc", "new.c", "old.c", "plain.o");
});

// What `xtc check` and the simulator do with an instruction that the file's own ISA lacks.
import { writeFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { BEYOND_MIPS4, isaOf } from "../../../src/irix/analysis/instructions.js";
import { chooser } from "../../patches/yardsticks/support.js";
import { programs } from "../../support/programs.js";
import { scratch } from "../../support/scratch.js";
import { builtSimulator } from "../../support/toolchains.js";
import { check } from "./check.js";

test("each instruction has the first ISA for which GNU objdump knows it", async () => {
  const { below, pick } = chooser("instructions");
  // Many instructions need some of their fields to be zero.
  const field = () => pick([0, below(32)]);
  const words = Array.from({ length: 10_000 }, () => {
    const opcode = pick([0, 1, 17, 17, 19, below(64)]);
    const top = [field(), field(), field(), field()].reduce((all, each) => all * 32 + each, opcode);
    return top * 64 + below(64);
  });
  const file = path.join(scratch(), "words");
  writeFileSync(file, Buffer.from(Uint32Array.from(words).buffer).swap32());

  const names = [];
  for (const machine of ["3000", "6000", "4000", "8000", "isa64r2"]) {
    const args = ["-Dz", "-EB", "-bbinary", `-mmips:${machine}`, "-Mno-aliases", file];
    const { stdout } = await execa("mips-linux-gnu-objdump", args);
    names.push([...stdout.matchAll(/^ *\w+:\t\w+ \t(\S+)/gm)].map(([, name]) => name));
  }
  const known = words
    .map((word, index) => ({
      word: word.toString(16),
      name: names[4][index],
      theirs: names.findIndex((each) => each[index] === names[4][index]) + 1,
      ours: isaOf(word),
    }))
    // No user's program has the instructions of the other coprocessors, or calls MIPS16 code.
    .filter(({ name }) => !/^\.word|c[0-3]$|^(bc[023]|[cm][ft]h?c|dm[ft]c[02]|jalx)/.test(name))
    // objdump has another name for ori, and later ISAs use the spare fields of the others.
    .filter(
      ({ name, theirs }) =>
        name !== "dli" && !(theirs === 5 && /^(sync|mult|m[ft](hi|lo))/.test(name)),
    );
  expect(known.filter(({ theirs, ours }) => theirs !== ours)).toEqual([]);
  expect(new Set(known.map(({ ours }) => ours))).toEqual(new Set([1, 2, 3, 4, BEYOND_MIPS4]));
});

const sources = {
  "late.c": `int main(int n) { __asm__ volatile(".set push; .set mips4; movn %0, $0, %0; .set pop" : "+r"(n)); return n; }`,
  "table.c": `extern const unsigned table[];
    __asm__(".text; .globl get, table; get: jr $31; nop; table: .word 0x0063100b");
    int main(void) { return table[0] != 0x0063100b; }`,
};

describe.each(["irix-mips", "irix-mips64", "irix-mips64-n64"])("%s", (recipe) => {
  async function judge(name, ...flags) {
    const program = await programs(recipe, sources).c(name, "-w", ...flags);
    const { signal, exitCode } = await execa(builtSimulator(recipe), [program], { reject: false });
    return [(await check([program])).errors, signal ?? exitCode];
  }

  test.each(["-g", "-s"])("MIPS IV's movn is reported, and stops a program (%s)", async (flag) => {
    expect(await judge("late", flag)).toEqual([["CPU-02"], "SIGILL"]);
  });

  test("the same bits are left alone in a table among the code", async () => {
    expect(await judge("table")).toEqual([[], 0]);
  });

  test.skipIf(recipe === "irix-mips")("a file for MIPS IV may have it", async () => {
    expect(await judge("late", "-march=mips4")).toEqual([[], 0]);
  });
});

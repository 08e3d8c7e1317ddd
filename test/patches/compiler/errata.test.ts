// Reads the runtimes that every program gets for sequences that real processors get wrong.
import path from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { scratch } from "../../support/scratch.js";
import { builtToolchain, recipes } from "../../support/toolchains.js";
import { hostLlvm } from "../host-llvm.js";

const SHIFT = /^(ds(ll|rl|ra)(32|v)?|s(ll|rl|ra)v)$/;

async function errataIn(...files) {
  const args = ["-dz", "--no-show-raw-insn", "-Mno-aliases", ...files];
  const { stdout } = await execa("mips-linux-gnu-objdump", args);
  const names = [...stdout.matchAll(/^ *\w+:\t(\S+)/gm)].map(([, name]) => name);
  const count = (first, isWrong) => {
    const places = names.flatMap((name, index) => (first.test(name) ? [index] : []));
    expect(places.length).toBeGreaterThan(0);
    return places.filter((index) => isWrong(names[index + 1])).length;
  };
  return {
    "sc with no branch-likely": count(/^scd?$/, (next) => next !== "beql"),
    "shift after a divide or multiply": count(/^d?(div|mult)u?$/, (next) => SHIFT.test(next)),
  };
}

test.each(recipes)("the libraries of %s have none", async (recipe) => {
  const { prefix, triple } = builtToolchain(recipe);
  const archives = ["libc++.a", "libc++abi.a", "libxtcfix.a", "libxtcfill.a"];
  const found = await errataIn(...archives.map((name) => path.join(prefix, triple, "lib", name)));
  expect(Object.values(found)).toEqual([0, 0]);
});

test("both are found in code that has them", async () => {
  const cwd = scratch({
    "t.c": `void f(long *p) {
      __sync_fetch_and_add(p, 1);
      __asm__("dmult $4, $5; dsll $6, $6, 8");
    }`,
  });
  const args = ["--target=mips64-linux-gnuabi64", "-march=mips3", "-O2", "-c", "t.c"];
  await execa(path.join(hostLlvm, "bin/clang"), args, { cwd });
  expect(Object.values(await errataIn(path.join(cwd, "t.o")))).toEqual([1, 1]);
});

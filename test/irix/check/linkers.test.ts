// What each linker's output draws.
import path from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { hostLlvm } from "../../patches/host-llvm.js";
import { programs } from "../../support/programs.js";
import { compilerRoot, irixRoot, NEEDS_SGI_COMPILER, noSgiCompiler } from "../../support/sgi.js";
import { builtToolchain, recipes } from "../../support/toolchains.js";
import { check } from "./check.js";

const sources = {
  "data.c": `static int own;
    int shared, *to_own = &own, *to_shared = &shared;
    __attribute__((constructor)) static void start(void) { *(volatile int *)&own = 1; }`,
  "tls.c": "__thread int counter; int next(void) { return ++counter; }",
  "divide.c": "int sum(int a, int b, int c, int d) { return a / b + c / d; }",
  "hello.c": '#include <stdio.h>\nint main(void) { puts("hello"); }',
};

function stockClang(folder, ...args) {
  return execa(path.join(hostLlvm, "bin/clang"), ["-O2", ...args], { cwd: folder });
}

test.each(recipes)("the libraries of %s, static and shared, draw nothing", async (recipe) => {
  const { prefix, triple } = builtToolchain(recipe);
  const folders = [`${triple}/lib`, "lib/clang/19/lib"].map((name) => path.join(prefix, name));
  const { files, findings, exitCode } = await check(folders);
  expect({ findings, exitCode }).toEqual({ findings: [], exitCode: 0 });
  expect(files.filter(({ kind }) => kind === "library")).toHaveLength(3);
  expect(files.filter(({ kind }) => kind === "object").length).toBeGreaterThan(300);
});

describe.each([
  ["o32", "irix-mips", ["--target=mips-linux-gnu", "-march=mips2", "-mfp32"]],
  ["n32", "irix-mips64", ["--target=mips64-linux-gnuabin32", "-march=mips3"]],
  ["n64", "irix-mips64-n64", ["--target=mips64-linux-gnuabi64", "-march=mips3"]],
])("%s", (abi, recipe, target) => {
  test("a library of stock LLD has each fault that was measured", async () => {
    const { folder } = programs(recipe, sources);
    const link = ["-fuse-ld=lld", "-shared", "-nostdlib", "-fPIC"];
    await stockClang(folder, ...target, ...link, "data.c", "-o", "lib.so");
    expect(await check(["lib.so"], { cwd: folder })).toMatchObject({
      files: [{ abi, kind: "library" }],
      errors: ["RLD-07", "RLD-08", "RLD-11", "RLD-13", "RLD-27", "RLD-28", "RLD-29", "RLD-33"],
      exitCode: 1,
    });
  });

  test("stock clang divides too soon after mflo, and ours does not", async () => {
    const { folder, tool } = programs(recipe, sources);
    const flags = ["-c", "-O2", "-mno-check-zero-division", "divide.c"];
    await stockClang(folder, ...target, ...flags, "-o", "stock.o");
    await tool("cc", ...flags, "-o", "ours.o");
    await tool("ar", "rc", "both.a", "stock.o", "ours.o");
    const { files, findings } = await check(["both.a"], { cwd: folder });
    expect(files).toHaveLength(2);
    expect(findings).toMatchObject([{ rule: "CPU-01", file: "both.a(stock.o)" }]);
    expect(findings[0].found[0]).toMatch(/^div at \.text\+0x\w+ follows mflo at/);
  });
});

test("GNU ld's Linux library has its faults found, and is not given LLD's", async () => {
  const { folder } = programs("irix-mips", sources);
  await stockClang(folder, "--target=mips-linux-gnu", "-fPIC", "-c", "data.c", "tls.c");
  await execa("mips-linux-gnu-ld", ["-shared", "data.o", "tls.o", "-o", "lib.so"], { cwd: folder });
  const { errors } = await check(["lib.so"], { cwd: folder });
  expect(errors).toEqual(["RLD-02", "RLD-13", "RLD-28", "RLD-29", "RLD-33", "RLD-35"]);
});

test("GNU ld's Linux program has the wrong interpreter, a PLT and glibc's versions", async () => {
  const { folder } = programs("irix-mips", sources);
  const glibc = "/usr/mips-linux-gnu";
  await stockClang(
    folder,
    "--target=mips-linux-gnu",
    "-fno-pic",
    `-I${glibc}/include`,
    "-c",
    "hello.c",
  );
  const inputs = [`${glibc}/lib/crt1.o`, "hello.o", `${glibc}/lib/libc.so.6`];
  const flags = ["--dynamic-linker=/lib/ld.so.1", "-rpath-link", `${glibc}/lib`];
  await execa("mips-linux-gnu-ld", [...inputs, ...flags, "-o", "hello"], { cwd: folder });
  const { errors, warnings } = await check(["hello"], { cwd: folder });
  expect(warnings).toContain("LIB-01");
  expect(errors).toEqual(["RLD-02", "RLD-06", "RLD-18", "RLD-22", "RLD-24", "RLD-26"]);
});

test("a file for the host is named as that, and nothing more", async () => {
  expect(await check([process.execPath])).toMatchObject({
    findings: [{ rule: "RLD-01" }],
    exitCode: 1,
  });
});

test.skipIf(noSgiCompiler)(`SGI's own files draw no finding ${NEEDS_SGI_COMPILER}`, async () => {
  const { files, findings } = await check([irixRoot, compilerRoot]);
  expect(findings.map(({ rule, file, found }) => `${rule} ${file} ${found[0]}`)).toEqual([]);
  const count = (wanted) => files.filter(({ kind }) => kind === wanted).length;
  expect(count("program")).toBeGreaterThan(20);
  expect(count("library")).toBeGreaterThan(5);
});

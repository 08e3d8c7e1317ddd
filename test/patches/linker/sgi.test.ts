// SGI's own start files, libc, compiler and linker beside ours, on SGI's rld.
import { copyFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { check } from "../../irix/check/check.js";
import { programs } from "../../support/programs.js";
import {
  compilerRoot,
  irixRoot,
  NEEDS_SGI_COMPILER,
  noSgiCompiler,
  qemuIrix,
} from "../../support/sgi.js";
import { builtToolchain } from "../../support/toolchains.js";

// C89 with no header, which is what SGI's compiler has here.
const sources = {
  "library.c": `extern int printf(const char *, ...), from_program(int);
    static int own = 40;
    int shared = 2, *pointers[] = {&own, &shared};
    static double half(double x) { return x / 2; }
    double (*function)(double) = half;
    int report(const char *who) { return printf("%s %d\\n", who, from_program(*pointers[0])); }
    #ifdef __clang__
    __attribute__((constructor)) static void start(void) { printf("constructed\\n"); }
    #endif`,
  "main.c": `extern int printf(const char *, ...), report(const char *), shared, *pointers[];
    extern double (*function)(double);
    int from_program(int x) { return x + 1; }
    int main(int argc, char **argv) {
      report(argv[argc - 1]);
      printf("%d %d %.1f\\n", *pointers[0] + *pointers[1], pointers[1] == &shared, function(5.0));
      return 7;
    }`,
};
const REPORT = "word 41\n42 1 2.5";

const inRoot = (name) => path.join(compilerRoot, "usr/lib", name);

function emulate(root, folder, ...command) {
  const env = { LD_LIBRARY_PATH: ".", _RLD_ARGS: "-log /dev/stderr" };
  return execa(qemuIrix, ["-L", root, ...command], { cwd: folder, env, reject: false });
}

async function sgi(folder, tool, ...args) {
  const result = await emulate(compilerRoot, folder, path.join(compilerRoot, tool), ...args);
  expect(result.exitCode, result.stderr).toBe(0);
}

const sgiCompile = (folder, name) => sgi(folder, "usr/bin/cc", "-c", "-KPIC", "-mips2", name);
const sgiLink = (folder, ...args) => sgi(folder, "usr/lib/ld", "-mips2", ...args);

async function expectToRun(folder, stdout) {
  for (const root of [irixRoot, compilerRoot]) {
    const result = await emulate(root, folder, "./main", "word");
    expect(result).toMatchObject({ stdout, exitCode: 7 });
  }
  expect((await check(["main"], { cwd: folder })).findings).toEqual([]);
}

describe.skipIf(noSgiCompiler)(`with SGI's files ${NEEDS_SGI_COMPILER}`, () => {
  test("LLD links crt1.o, crtn.o and libc.so.1 into a program that runs", async () => {
    const { folder, tool } = programs("irix-mips", sources);
    for (const name of ["crt1.o", "crtn.o", "libc.so.1"]) {
      copyFileSync(inRoot(name), path.join(folder, `sgi-${name}`));
    }
    const { prefix, triple } = builtToolchain("irix-mips");
    const crt = (name) => path.join(prefix, triple, "lib", name);
    const inputs = [crt("crtbeginS.o"), "main.c", "library.c", "sgi-libc.so.1", crt("crtendS.o")];
    const { stderr } = await tool(
      "cc",
      "-nostdlib",
      "sgi-crt1.o",
      ...inputs,
      "sgi-crtn.o",
      "-o",
      "main",
    );
    expect(stderr).toBe("");
    await expectToRun(folder, `constructed\n${REPORT}`);
  });

  test("LLD links objects from SGI's cc into a program and a library", async () => {
    const { folder, tool } = programs("irix-mips", sources);
    await sgiCompile(folder, "main.c");
    await sgiCompile(folder, "library.c");
    await tool("cc", "-shared", "-Wl,--image-base=0x400000", "library.o", "-o", "library.so");
    await tool("cc", "main.o", "library.so", "-o", "main");
    await expectToRun(folder, REPORT);
  });

  test("our library, moved, loads into a program from SGI's cc and ld", async () => {
    const { folder, tool } = programs("irix-mips", sources);
    await tool("cc", "-shared", "-Wl,--image-base=0x400000", "library.c", "-o", "library.so");
    await sgiCompile(folder, "main.c");
    const inputs = [
      inRoot("crt1.o"),
      "main.o",
      "library.so",
      inRoot("libc.so.1"),
      inRoot("crtn.o"),
    ];
    await sgiLink(folder, "-call_shared", ...inputs, "-o", "main");
    await expectToRun(folder, `constructed\n${REPORT}`);
  });

  test("a library from SGI's cc and ld loads into our program", async () => {
    const { folder, tool } = programs("irix-mips", sources);
    await sgiCompile(folder, "library.c");
    await sgiLink(folder, "-shared", "library.o", inRoot("libc.so.1"), "-o", "library.so");
    await tool("cc", "main.c", "library.so", "-o", "main");
    await expectToRun(folder, REPORT);
  });
});

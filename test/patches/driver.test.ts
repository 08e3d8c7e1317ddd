import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { scratch } from "../support/scratch.js";
import { builtToolchain } from "../support/toolchains.js";

const sources = {
  "main.c": "int answer(void);\nint main(void) { return answer(); }\n",
  "answer.c": "int answer(void) { return 42; }\n",
};

describe.each([
  { recipe: "irix-mips", flags: "pic, cpic, o32, mips2" },
  { recipe: "irix-mips64", flags: "pic, cpic, abi2, mips3" },
])("$recipe", ({ recipe, flags }) => {
  /** Runs the toolchain's tools in a new folder. A warning fails the test. */
  function project(files = sources, env = {}) {
    const toolchain = builtToolchain(recipe);
    const cwd = scratch(files);
    async function run(tool, args, input = "") {
      const { stdout, stderr } = await execa(toolchain.tool(tool), args, { cwd, env, input });
      expect(stderr).not.toMatch(/warning/);
      return stdout + stderr;
    }
    return { ...toolchain, cwd, run };
  }

  test("-soname and -rpath-link reach the linker", async () => {
    const { run } = project();
    await run("cc", ["-shared", "answer.c", "-Wl,-soname,libanswer.so.1", "-o", "libanswer.so"]);
    await run("cc", ["main.c", "-L.", "-lanswer", "-Wl,-rpath-link,."]);
    expect(await run("readelf", ["-d", "a.out"])).toContain("Shared library: [libanswer.so.1]");
  });

  test("the user's rpath comes before a configured one", async () => {
    const { run } = project({ ...sources, "extra.cfg": "-Wl,-rpath,/configured\n" });
    await run("cc", ["--config=./extra.cfg", "main.c", "answer.c", "-Wl,-rpath,/mine"]);
    expect(await run("readelf", ["-d", "a.out"])).toMatch(/rpath: \[\/mine:(.*:)?\/configured\]/);
  });

  test("-print-prog-name=ld names the toolchain's linker", async () => {
    const { run, tool } = project();
    const linker = await run("cc", ["-print-prog-name=ld"]);
    expect(linker).toBe(tool("ld"));
    expect((await execa(linker, ["-v"])).stdout).toContain("compatible with GNU linkers");
  });

  test("-dumpmachine and -print-file-name answer for the target", async () => {
    const { run, prefix, triple } = project();
    expect(await run("cc", ["-dumpmachine"])).toBe(triple);
    for (const name of ["crt1.o", "crtbeginS.o", "libc.so", "libc++.a"]) {
      const file = await run("cc", [`-print-file-name=${name}`]);
      expect(file.startsWith(prefix) && existsSync(file), file).toBe(true);
    }
  });

  test("source on standard input is compiled, and cpp reads it unasked", async () => {
    const { run } = project();
    await run("cc", ["-x", "c", "-", "-o", "program"], "int main(void) { return 0; }");
    expect(await run("readelf", ["-h", "program"])).toContain(flags);
    expect((await run("cpp", ["-P"], "__sgi __linux__")).trim()).toBe("1 __linux__");
  });

  test("cc -v and a precompiled header run no linker", async () => {
    const { run, cwd } = project({ ...sources, "a.h": "int answer(void);\n" });
    expect(await run("cc", ["-v"])).not.toContain("ld.lld");
    await run("cc", ["a.h", "-o", "a.pch"]);
    await run("cc", ["-include-pch", "a.pch", "-c", "answer.c"]);
    expect(existsSync(path.join(cwd, "a.out"))).toBe(false);
  });

  test("a makefile's compiler flags draw no warning when it repeats them to link", async () => {
    const { run } = project();
    const cflags = ["-O2", "-g", "-fPIC", "-pthread", "-march=r10000", "-fsigned-char", "-Wall"];
    await run("cc", [...cflags, "-c", "main.c", "answer.c"]);
    await run("cc", [...cflags, "main.o", "answer.o"]);
    expect(await run("readelf", ["-h", "a.out"])).toContain(
      recipe === "irix-mips" ? "mips2" : "mips4",
    );
  });

  test("a static library is made, indexed and linked with no binutils on PATH", async () => {
    const { run } = project(sources, { PATH: scratch() });
    await run("cc", ["-c", "answer.c"]);
    await run("ar", ["rcS", "libanswer.a", "answer.o"]);
    expect(await run("nm", ["--print-armap", "libanswer.a"])).not.toContain("answer in answer.o");
    await run("ranlib", ["libanswer.a"]);
    expect(await run("nm", ["--print-armap", "libanswer.a"])).toContain("answer in answer.o");
    await run("cc", ["main.c", "libanswer.a"]);
    expect(await run("nm", ["a.out"])).toContain("T answer");
  });

  test("-r joins objects and adds nothing", async () => {
    const { run } = project();
    await run("c++", ["-r", "-x", "c", "main.c", "answer.c", "-o", "both.o"]);
    expect(await run("nm", ["-gj", "--defined-only", "both.o"])).toBe("answer\nmain");
  });

  test.each(["full", "thin"])("%s LTO keeps the ABI, .ctors and emulated TLS", async (mode) => {
    const { run } = project({
      "lto.c": `
        __thread volatile int local;
        __attribute__((constructor)) static void start(void) { local = 1; }
        int main(void) { return local; }`,
    });
    await run("cc", [`-flto=${mode}`, "-O2", "lto.c"]);
    const elf = await run("readelf", ["-h", "-S", "-s", "a.out"]);
    expect(elf).toContain(flags);
    expect(elf).toContain("__emutls_v.local");
    expect(elf).not.toMatch(/init_array|\.tbss/);
  });

  test("nothing of the host shows through", async () => {
    const { run, cwd, prefix } = project(sources, { LIBRARY_PATH: "/usr/lib" });
    const commands = await run("c++", ["-v", "-x", "c++", "main.c", "answer.c", "-o", "program"]);
    const macros = await run("c++", ["-x", "c++", "-E", "-dM", "-"]);
    const text = [commands, macros].join("\n").replaceAll(prefix, "PREFIX");

    expect(text).not.toMatch(/debian|GCC installation|__linux|(^|[\s"=]|-L)\/(usr|lib)\//im);
    expect(readFileSync(path.join(cwd, "program"), "latin1")).not.toMatch(/debian|linux/i);
  });
});

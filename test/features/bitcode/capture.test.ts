import { describe, expect, test } from "vitest";
import { builtToolchain } from "../../support/toolchains.js";
import { ifWide } from "../../support/wide.js";
import { TWO_FILES, workshop } from "./support.js";

const BOTH = ["answer.c", "main.c"];

/** Starts the rest of its command line. Linked statically, it cannot be given a library to preload. */
const LAUNCH = "#include <unistd.h>\nint main(int c, char **v) { execvp(v[1], v + 1); }";

describe.each(["clang", "gcc"])("with %s", (cc) => {
  test("an outer script, a static tool, env -i, an absolute path and a response file", async () => {
    const { capture, sh, sources } = workshop({
      ...TWO_FILES,
      "launch.c": LAUNCH,
      "outer.sh": `#!/bin/sh\ncd inner && exec ./configure.sh`,
      "inner/configure.sh": `#!/bin/sh\ncd ..; ./launch env -i PATH=/usr/bin "$(command -v ${cc})" @words`,
      words: "main.c\n'answer.c'\n-o \"my program\"",
    });
    await sh("gcc -static launch.c -o launch");
    await capture("./outer.sh");
    expect(await sources("my program")).toEqual(BOTH);
  });

  test("a generator that is built and run, source on stdin, and a folder that is deleted", async () => {
    const { capture, replay } = workshop({
      "work/main.c": TWO_FILES["main.c"],
      "work/make.c":
        '#include <stdio.h>\nint main(void) { puts("int answer(void) { return 7; }"); }',
    });
    await capture(`cd work; ${cc} make.c -o make; ./make | ${cc} -x c - -c -o made.o
      ${cc} main.c made.o -o ../program; cd ..; rm -r work`);
    expect(await replay("program")).toBe("7");
  });

  test("the messages, the exit status and the machine code are those of the plain build", async () => {
    const { tryCapture, trySh } = workshop({
      "loop.c": `int sum(int *v, int n) { int unused, s = 0; while (n--) s += v[n] / 3; return s; }`,
      "start.s": ".text\nnop\n",
      "broken.c": "int f(void) { return missing; }",
    });
    const script = `exec 2>&1; ${cc} -Werror -c start.s
      for level in 0 2; do ${cc} -O$level -Wall -c loop.c; llvm-objdump -dr loop.o; done
      ${cc} -c broken.c || exit 7`;
    const [plain, captured] = [await trySh(script), await tryCapture(script)];
    expect(plain.stdout).toMatch(/unused.*<sum>.*missing/s);
    expect([captured.stdout, captured.stderr, captured.exitCode]).toEqual([plain.stdout, "", 7]);
  });

  test("GNU ar and nm say the same, though an old LLVM's plugin is installed for them", async () => {
    const { capture, sh } = workshop();
    const script = `exec 2>&1; ${cc} -c answer.c; ar rc lib.a answer.o; ranlib lib.a; nm -s lib.a`;
    expect((await capture(script)).stdout).toBe(await sh(script));
  });

  test("C++ with the library's headers and exceptions", async () => {
    const { capture, replay } = workshop({
      "main.cpp": `#include <cstdio>
        #include <stdexcept>
        int main() { try { throw std::range_error("42"); } catch (std::exception &e) { printf("%s", e.what()); } }`,
    });
    await capture(`${cc === "gcc" ? "g++" : "clang++"} -O1 main.cpp`);
    expect(await replay("a.out")).toBe("42");
  });

  test("line tables are added unless they are declined", async () => {
    const { capture, json } = workshop();
    const place = async (...flags) => {
      await capture(`${cc} -c main.c`, ...flags);
      const [{ file, line }] = (await json("query", "main.o", "callers", "answer")).calls;
      return [file, line];
    };
    expect(await place()).toEqual(["main.c", 3]);
    expect(await place("--no-line-tables")).toEqual([null, null]);
  });
});

test("the build stays parallel: two compiles wait for each other", async () => {
  const { capture, sources } = workshop({
    Makefile: "all: a.o b.o\na.o: ; clang -c -x c a -o $@\nb.o: ; clang -c -x c b -o $@\n",
  });
  // Opening a pipe for writing returns once its compiler reads it.
  await capture(`mkfifo a b; make -j2 & exec 3>a 4>b
    echo 'int a;' >&3; echo 'int b;' >&4; exec 3>&- 4>&-; wait $!`);
  expect(await sources("a.o", "b.o")).toEqual(["a", "b"]);
});

test("CMake recognises the same compiler, and Ninja finds nothing to do afterwards", async () => {
  const { capture, sh, replay } = workshop({
    ...TWO_FILES,
    "CMakeLists.txt": `cmake_minimum_required(VERSION 3.21)\nproject(ask C)
      add_library(answer answer.c)\nadd_executable(ask main.c)\ntarget_link_libraries(ask answer)`,
  });
  const { stdout } = await capture("CC=gcc cmake -G Ninja -B out; ninja -C out");
  expect(stdout).toContain("The C compiler identification is GNU");
  expect(await sh("ninja -C out")).toContain("no work to do");
  expect(await replay("out/ask")).toBe("42");
});

describe("where clang repeats gcc's compile", () => {
  const NESTED =
    "int answer(void) {\n#ifndef PLAIN\nint f(void) { return 1; }\n#endif\nreturn 42; }";

  test("a file that clang refuses is reported, by the build and by the program", async () => {
    const { capture, bitcode } = workshop({ ...TWO_FILES, "answer.c": NESTED });
    const { stderr } = await capture("gcc main.c answer.c");
    expect(stderr).toMatch(/^xtc: no bitcode from answer\.c: .*answer\.c:3:\d+: error: /);
    expect((await bitcode("info", "a.out")).stdout).toContain("a.out: no bitcode for answer.c: ");
    expect((await bitcode("extract", "a.out", "-o", "x.bc")).stderr).toContain("for answer.c");
  });

  test("flags can be added and dropped, and those that only gcc knows drop out", async () => {
    const { capture, replay } = workshop({
      "answer.c": NESTED.replace("42", "VALUE"),
      "main.c": TWO_FILES["main.c"],
    });
    const flags = ["--add-flag=-DPLAIN", "--drop-flag=-DVALUE=*", "--add-flag=-DVALUE=5"];
    await capture("gcc -DVALUE=42 -fno-tree-pre -fconserve-stack main.c answer.c", ...flags);
    expect(await replay("a.out")).toBe("5");
  });
});

test("a program that checks for leaks runs, though it needs ptrace itself", async () => {
  const { capture } = workshop();
  expect((await capture("gcc -fsanitize=address main.c answer.c; ./a.out")).stdout).toBe("42");
});

test("where ptrace is forbidden, as in some containers, the other way is offered", async () => {
  const { trySh } = workshop({
    "forbid.c": `#include <errno.h>
      #include <linux/filter.h>
      #include <linux/seccomp.h>
      #include <sys/prctl.h>
      #include <sys/syscall.h>
      #include <unistd.h>
      int main(int argc, char **argv) {
        struct sock_filter rules[] = {
          BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0), BPF_JUMP(BPF_JMP | BPF_JEQ, SYS_ptrace, 0, 1),
          BPF_STMT(BPF_RET, SECCOMP_RET_ERRNO | EPERM), BPF_STMT(BPF_RET, SECCOMP_RET_ALLOW)};
        prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
        prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &(struct sock_fprog){4, rules});
        execvp(argv[1], argv + 1);
      }`,
  });
  const { exitCode, all } = await trySh("gcc forbid.c; ./a.out xtc bitcode capture -- echo built");
  expect(all).toMatch(
    /^xtc: the build cannot be watched here .*\n.*xtc env RECIPE --bitcode.*\n {2}Code: cannot-trace$/,
  );
  expect(exitCode).toBe(1);
});

test("a command that does not exist, or that a signal ends, gives the shell's status", async () => {
  const { bitcode, tryCapture } = workshop();
  const { exitCode, stderr } = await bitcode("capture", "--", "no-such-make");
  expect([exitCode, stderr]).toEqual([127, expect.stringContaining("cannot start no-such-make")]);
  expect((await tryCapture("kill -TERM $$")).exitCode).toBe(143);
});

test.each(["irix-mips64", ...ifWide("windows-i686")])(
  "xtc env %s --bitcode needs no tracing, and the module compiles back",
  async (recipe) => {
    const { sh, sources } = workshop(TWO_FILES, { PLAIN: builtToolchain(recipe).tool("cc") });
    await sh(`eval "$(xtc env ${recipe} --bitcode)"
      $CC -Werror -O2 -c main.c answer.c; $CC -Werror main.o answer.o -o ask.exe`);
    expect(await sources("ask.exe")).toEqual(BOTH);
    const script = `xtc bitcode extract ask.exe -o whole.bc; "$PLAIN" whole.bc -o again.exe
      xtc bitcode query ask.exe callers answer; xtc run again.exe`;
    expect(await sh(script)).toMatch(/^main\.c:3: main -> answer\n42$/);
  },
);

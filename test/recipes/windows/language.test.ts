import { describe, expect, test } from "vitest";
import { windowsRecipes } from "../../support/toolchains.js";
import { compile, compileAndRun } from "./programs.js";

const CAUGHT = `#include <stdio.h>
  int main(int argc, char **argv) {
    double kept = argc * 1.5;
    __try { *(int *)0 = 1; } __except (1) { printf("caught %.1f", kept); }
  }`;

const JUMPS = `#include <setjmp.h>
  #include <stdio.h>
  static jmp_buf back;
  static void within(void) {
    __try {
      int again = setjmp(back);
      if (!again) __try { longjmp(back, 1); } __finally { printf("finally "); }
      *(int *)0 = 1;
    } __except (1) { printf("own "); }
  }
  static void around(void) {
    if (setjmp(back)) *(int *)0 = 1;
    __try { if (!setjmp((jmp_buf){0})) longjmp(back, 1); } __except (1) { printf("stale "); }
  }
  int main(void) {
    __try { within(); around(); } __except (1) { printf("outer"); }
  }`;

const LAMBDAS = `#include <stdio.h>
  #include <windows.h>
  int main(int argc, char **) {
    __try {
      __try { *(int *)0 = 1; } __finally { [&] { argc += 10; }(); }
    } __except ([argc](DWORD code) { return printf("%d %lx ", argc, code); }(GetExceptionCode())) {
      printf("%d", argc);
    }
  }`;

const TRANSLATED = `#include <eh.h>
  #include <stdio.h>
  #include <windows.h>
  struct Loud { ~Loud() { printf("destroyed "); } };
  static void inner() {
    try { Loud loud; *(int *)0 = 1; } catch (unsigned code) { printf("caught %x", code); } catch (...) { printf("any"); }
  }
  int main() {
    __try { inner(); } __except (1) { printf("passed, "); }
    _set_se_translator([](unsigned code, EXCEPTION_POINTERS *) { throw code; });
    inner();
  }`;

describe.each(windowsRecipes)("%s", (recipe) => {
  test("a filter and a __finally can call a lambda that captures", async () => {
    const result = await compileAndRun(recipe, "main.cpp", LAMBDAS, ["-O2"]);
    expect(result).toEqual({ stdout: "1 c0000005 11", exitCode: 0 });
  });

  test("without -fasync-exceptions, a catch takes a fault only while a translator is set", async () => {
    const result = await compileAndRun(recipe, "main.cpp", TRANSLATED, ["-O2"]);
    expect(result).toEqual({ stdout: "passed, destroyed caught c0000005", exitCode: 0 });
  });

  test.each(["-O0", "-O2"])(
    "at %s, a longjmp leaves the blocks open that its setjmp is in",
    async (level) => {
      const result = await compileAndRun(recipe, "main.c", JUMPS, [level]);
      expect(result).toEqual({ stdout: "finally own outer", exitCode: 0 });
    },
  );

  test.each([
    ["-O2 -flto"],
    ["-O2 -flto=thin"],
    ["-Os -g -fomit-frame-pointer"],
    ["-O2 -Xclang -fasync-exceptions"],
  ])("catches a fault with %s", async (flags) => {
    const result = await compileAndRun(recipe, "main.c", CAUGHT, flags.split(" "));
    expect(result).toEqual({ stdout: "caught 1.5", exitCode: 0 });
  });

  test.each([
    [
      "main.cpp",
      "struct S { ~S(); }; void f() { __try { S s; } __except (1) {} }",
      /main\.cpp:1:\d+: error: .*without destroying the object/,
    ],
    [
      "main.c",
      "int f(void) { __try {} __finally { return 1; } }",
      /main\.c:1:\d+: error: cannot jump out of a __finally block/,
    ],
    [
      "main.c",
      "void f(int n) { while (n) __try {} __finally { if (n) continue; goto out; } out:; }",
      /error: cannot jump out of a __finally block/,
    ],
    [
      "main.c",
      "void f(void **back) { __try { __builtin_longjmp(back, 1); } __finally {} }",
      /main\.c:1:\d+: error: __builtin_longjmp would leave this __try block open/,
    ],
    ["main.c", "void f(int n) { int a[n]; __try {} __finally { a[0] = 1; } }", /main\.c:.*error: /],
  ])("refuses in %s: %s", async (name, source, message) => {
    const { failed, stderr } = await compile(recipe, name, source, ["-c"]);
    expect(stderr).toMatch(message);
    expect(stderr).not.toContain("PLEASE submit");
    expect(failed).toBe(true);
  });
});

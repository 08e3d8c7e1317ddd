import { describe, expect, test } from "vitest";
import { sourceNames } from "../../../src/features/bitcode/glibc.js";
import { builtToolchain } from "../../support/toolchains.js";
import { ifWide } from "../../support/wide.js";
import { workshop } from "./support.js";

const PROGRAM = {
  "main.c": `#include <stdlib.h>
    int parse(const char *), apply(int (*)(int), int);
    static int twice(int n) { return 2 * n; }
    static int half(int n) { return n / 2; }
    static int unused(int n) { return n; }
    static long other(long n) { return n; }
    static int order(const void *a, const void *b) { return parse(a) - parse(b); }
    static int (*table[])(int) = {twice, half};
    void *kept[] = {unused, other};
    int main(int argc, char **argv) {
      qsort(argv, argc, sizeof *argv, order);
      int n = parse(argv[0]);
      n = table[argc](n);
      return apply(twice, n);
    }`,
  "parse.c": `#include <stdlib.h>
    static int twice(int n) { return n + n; }
    int parse(const char *text) { return twice(atoi(text)); }
    int apply(int (*step)(int), int n) { return step(n); }
    void orphan(void) { abort(); }`,
};

async function captured(files = PROGRAM, script = "clang -O2 *.c", env = {}) {
  const shop = workshop(files, env);
  await shop.capture(script);
  const ask = (...words) => shop.bitcode("query", "a.out", ...words);
  return { ...shop, ask, lines: async (...words) => (await ask(...words)).stdout.split("\n") };
}

test("callers and callees have the file and line of each call, whatever was inlined", async () => {
  const { lines, json } = await captured();
  expect(await lines("callers", "parse")).toEqual([
    "main.c:12: main -> parse",
    "main.c:7: order -> parse",
  ]);
  expect(await lines("callees", "parse")).toEqual([
    "parse.c:3: parse -> atoi",
    "parse.c:3: parse -> twice",
  ]);
  expect(await json("query", "a.out", "callers", "abort")).toEqual({
    version: 1,
    calls: [
      {
        caller: "orphan",
        callee: "abort",
        kind: "direct",
        possible: false,
        file: "parse.c",
        line: 5,
      },
    ],
    doubts: [{ kind: "system", reason: expect.stringContaining("qsort") }],
  });
});

test("reach gives a path, marks the steps that are only possible, and can say no", async () => {
  const { lines, ask } = await captured();
  expect(await lines("reach", "main", "atoi")).toEqual([
    "main reaches atoi.",
    "main.c:12: main -> parse",
    "parse.c:3: parse -> atoi",
  ]);
  expect(await lines("reach", "main", "half")).toEqual([
    "main may reach half.",
    "main.c:13: main -> half (possible: through a pointer)",
  ]);
  expect((await lines("reach", "main", "order"))[1]).toContain("handed to code outside");
  expect(await ask("reach", "main", "orphan")).toMatchObject({
    stdout: "main does not reach orphan.",
    exitCode: 1,
  });
  expect(await lines("reach", "main", "abort")).toEqual([
    "main does not reach abort within the bitcode.",
    "Code without bitcode could change this answer:",
    expect.stringContaining("the system's libraries have no bitcode"),
  ]);
});

test("indirect follows a pointer through a table and a parameter", async () => {
  const { json } = await captured();
  const { calls } = await json("query", "a.out", "indirect");
  expect(
    calls.map(({ line, evidence, candidates }) => [line, evidence, candidates.sort()]),
  ).toEqual([
    [13, "traced", ["half", "twice"]],
    [4, "traced", ["twice"]],
  ]);
});

test("a table that is written to, or that others can reach, is not taken for constant", async () => {
  const source = (use) => `static void a(void) {} static void b(void) {} void (*spare)(void) = b;
    static void (*table[2])(void) = {a}; void *leak;
    int main(int argc, char **argv) { ${use}; table[argc](); }`;
  for (const use of ["table[argc] = spare", "leak = table + 1"]) {
    const { lines } = await captured({ "main.c": source(use) });
    expect((await lines("indirect"))[0]).toMatch(/main -> (a, b|b, a) \(/);
  }
});

test("C++ is asked by its own names, and a virtual call may reach each override", async () => {
  const source = `namespace geo {
      struct Shape { virtual int area(int) const = 0; };
      struct Square : Shape { int area(int n) const override { return n * n; } };
      int measure(const Shape &shape) { return shape.area(2); }
    }
    int main() { return geo::measure(geo::Square()); }`;
  const { lines } = await captured({ "main.cpp": source }, "clang++ main.cpp");
  expect((await lines("reach", "main", "geo::Square::area")).at(-1)).toMatch(
    /^main\.cpp:4: geo::measure\(geo::Shape const&\) -> geo::Square::area\(int\) const \(possible/,
  );
});

test("--dot draws an answer, or the whole graph", async () => {
  const { ask } = await captured();
  const { stdout } = await ask("reach", "main", "half", "--dot");
  expect(stdout).toMatch(/^digraph calls \{.*"main" -> "half" \[style=dashed\];\n\}$/s);
  expect((await ask("--dot")).stdout).toContain('"orphan" -> "abort";');
});

test("a misspelt function or question is refused, with what would do", async () => {
  const { ask } = await captured();
  expect((await ask("callers", "prase")).stderr).toContain('Did you mean "parse"?');
  expect((await ask("caller", "parse")).stderr).toContain("Ask one of: callers F");
  expect((await ask("reach", "main")).exitCode).toBe(2);
});

describe("missing", () => {
  const NEEDY = {
    "main.c": `#define _GNU_SOURCE
      #include <assert.h>
      #include <errno.h>
      #include <stdio.h>
      #include <string.h>
      #include <sys/epoll.h>
      #include <sys/inotify.h>
      static int watch(void) { return epoll_create1(0); }
      int unreached(void) { return inotify_init(); }
      int main(int argc, char **argv) {
        assert(sscanf(strndup(argv[0], 3), "%d", &errno));
        return watch();
      }`,
  };

  test("names what IRIX lacks of a native program, with the path from main", async () => {
    const { ask } = await captured(NEEDY, "gcc -O2 -D_FORTIFY_SOURCE=2 main.c");
    const { stdout, exitCode } = await ask("missing", "--target", "irix-mips64");
    expect(stdout.split("\n")).toEqual([
      "epoll_create1",
      "  main.c:12: main -> watch",
      "  main.c:8: watch -> epoll_create1",
      "inotify_init (main does not reach it)",
      "  main.c:9: unreached -> inotify_init",
      "irix-mips64 lacks 2 functions (static check).",
    ]);
    expect(exitCode).toBe(1);
    expect((await ask("missing", "--target", "linux-mips64")).exitCode).toBe(0);
  });

  test.each(["irix-mips64", "windows-i686", ...ifWide("windows-x86_64")])(
    "agrees with the linker of %s on C++",
    async (recipe) => {
      const source = `#include <cstdio>
        #include <string>
        extern "C" int epoll_create1(int);
        int main(int argc, char **) { puts(std::to_string(argc).c_str()); return epoll_create1(0); }`;
      const CXX = builtToolchain(recipe).tool("c++");
      const { json, trySh } = await captured({ "main.cpp": source }, '"$CXX" -c main.cpp', { CXX });
      const { missing } = await json("query", "main.o", "missing", "--target", recipe);
      expect(missing.map(({ name }) => name)).toEqual(["epoll_create1"]);
      const { stderr } = await trySh('"$CXX" main.o');
      expect(stderr.match(/undefined symbol: .*/g)).toEqual([
        expect.stringMatching(/epoll_create1$/),
      ]);
    },
  );

  test.each([
    ["__isoc99_sscanf", "sscanf"],
    ["__pread64_chk", "pread"],
    ["readdir64_r", "readdir_r"],
    ["__errno_location", undefined],
  ])("glibc's %s stands for %s", (symbol, name) => {
    expect(sourceNames(symbol).at(-1)).toBe(name);
  });
});

// A false "no" is the worst answer. Each program here could get one, or a needless "may".
import { expect, test } from "vitest";
import { builtToolchain } from "../../support/toolchains.js";
import { workshop } from "./support.js";

async function captured(files, script, env) {
  const shop = workshop(files, env);
  await shop.capture(script);
  const ask = (...words) => shop.json("query", "a.out", ...words);
  return { ...shop, ask, reaches: async (...pair) => (await ask("reach", ...pair)).reachable };
}

test("a gcc build has gcc's branches, and its fortified calls have the source's names", async () => {
  const source = `#include <stdio.h>
    #include <stdlib.h>
    #include <string.h>
    char copy[16];
    int main(int argc, char **argv) {
      strcpy(copy, argv[0]);
    #if __GNUC__ >= 5 && !defined __clang__
      return system(argv[1]);
    #endif
      return puts(copy);
    }`;
  const script = "gcc -O2 -D_FORTIFY_SOURCE=2 -xc - <main.c";
  const { reaches, ask, json } = await captured({ "main.c": source }, script);
  expect(await reaches("main", "strcpy")).toBe(true);
  expect((await ask("callers", "system")).calls).toMatchObject([{ caller: "main", line: 8 }]);
  expect((await json("info", "a.out")).differences).toEqual([]);
});

test("a call through a cast, an old-style declaration or dlsym is found", async () => {
  const files = {
    "main.c": `#include <dlfcn.h>
      int old();
      static long cast(long n, long m) { return n + m; }
      struct { int (*step)(char *); } table = {(int (*)(char *))cast};
      int named(void) { return 0; }
      int main(int argc, char **argv) {
        int (*found)(void) = dlsym(0, "named");
        return old(1, 2) + table.step(argv[0]) + found();
      }`,
    "old.c": "int old(int n) { return n; }",
  };
  const { ask } = await captured(files, "clang -w -rdynamic *.c");
  const { calls } = await ask("callees", "main");
  expect(calls.map(({ callee }) => callee).sort()).toEqual(["cast", "dlsym", "named", "old"]);
});

test("a needed library is followed, and the answer says so if it has no bitcode", async () => {
  const files = {
    "walk.cpp": "struct V { virtual int go(); }; int walk(V *v) { return v->go(); }",
    "main.cpp": `extern "C" int system(const char *);
      struct V { virtual int go(); };
      int walk(V *);
      int V::go() { return system("true"); }
      int main() { V v; return walk(&v); }`,
  };
  const library = "g++ -shared -fPIC walk.cpp -o libwalk.so";
  const { ask, sh } = await captured(files, `${library}; g++ main.cpp -L. -lwalk`);
  expect((await ask("reach", "main", "system")).path.map(({ callee }) => callee)).toEqual([
    "walk(V*)",
    "V::go()",
    "system",
  ]);
  await sh("rm libwalk.so");
  const { reachable, doubts } = await ask("reach", "main", "system");
  expect(reachable || doubts.some(({ reason }) => reason.includes("libwalk.so"))).toBe(true);
  expect((await ask("callers", "V::go")).doubts).toContainEqual(
    expect.objectContaining({ kind: "not-found" }),
  );
});

test("classes, and the fields of structures, are told apart", async () => {
  const source = `extern "C" int system(const char *);
    struct Shape { Shape(); virtual int area() const = 0; };
    Shape::Shape() {}
    struct Square : Shape { int area() const { return 4; } };
    struct Job { virtual int go() const { return system("true"); } };
    struct Hooks { int count; void (*open)(), (*close)(); };
    void opener() {}
    void closer() {}
    int measure(const Shape &shape, Hooks *hooks) { hooks->open(); return shape.area(); }
    int main() {
      Job job;
      Hooks hooks;
      hooks.open = opener, hooks.close = closer;
      hooks.close();
      return measure(*new Square, &hooks) + (new int == nullptr);
    }`;
  const { ask, json } = await captured({ "main.cpp": source }, "g++ main.cpp");
  const { calls } = await ask("indirect");
  expect(calls.map(({ candidates }) => candidates.sort())).toEqual([
    ["opener()"],
    ["Square::area() const", "__cxa_pure_virtual"],
    ["closer()"],
  ]);
  expect((await json("info", "a.out")).uncaptured).toEqual([]);
  expect((await ask("missing", "--target", "irix-mips64")).missing).toEqual([]);
});

test("functions lists each with its place, and reaching all that can get to one", async () => {
  const source = `void abort(void);
    void leaf(void) { abort(); }
    void other(void) {}
    int main(void) { leaf(); }`;
  const { ask } = await captured({ "main.c": source }, "clang main.c");
  expect((await ask("functions")).functions).toMatchObject(
    ["leaf", "other", "main"].map((name, index) => ({ name, file: "main.c", line: index + 2 })),
  );
  expect((await ask("reaching", "abort")).functions).toMatchObject([
    { name: "leaf" },
    { name: "main" },
  ]);
});

test("a stdcall function has the name of its source", async () => {
  const files = { "main.c": "__stdcall void Sleep(unsigned); int main(void) { Sleep(1); }" };
  const CC = builtToolchain("windows-i686").tool("cc");
  const { ask } = await captured(files, '"$CC" main.c -o a.out', { CC });
  expect((await ask("callers", "Sleep")).calls).toMatchObject([{ caller: "main" }]);
});

test.each(["gcc -flto", "clang -fuse-ld=lld -flto=thin", "clang -save-temps"])(
  "a build with %s is captured",
  async (compiler) => {
    const { ask } = await captured(undefined, `${compiler} -O2 -c *.c; ${compiler} -O2 *.o`);
    expect((await ask("callers", "answer")).calls).toMatchObject([{ caller: "main" }]);
  },
);

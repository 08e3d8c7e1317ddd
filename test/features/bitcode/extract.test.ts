import { existsSync, readFileSync, writeFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { damaged } from "../../support/damaged.js";
import { contentsOf } from "../sysroot/tree.js";
import { TWO_FILES, workshop } from "./support.js";

test("a stripped program gives a module, IR text, or an archive of modules", async () => {
  const { capture, sh, replay } = workshop();
  await capture("clang -ffunction-sections -Wl,--gc-sections main.c answer.c; strip a.out; rm *.c");
  expect(await replay("a.out")).toBe("42");
  expect(await sh("xtc bitcode extract a.out -o a.ll; lli a.ll")).toBe("42");
  expect(await sh("xtc bitcode extract a.out -o all.a; llvm-ar t all.a")).toBe(
    "main.bc\nanswer.bc",
  );
  expect(await replay("all.a")).toBe("42");
});

test("a large program is merged in stages, and keeps its static functions apart", async () => {
  const numbers = Array.from({ length: 70 }, (_, n) => n);
  const part = (n) => `static int own(void) { return ${n}; } int f${n}(void) { return own(); }`;
  const { capture, replay } = workshop({
    ...Object.fromEntries(numbers.map((n) => [`f${n}.c`, part(n)])),
    "main.c": TWO_FILES["main.c"],
    "answer.c": `int ${numbers.map((n) => `f${n}(void)`)};
      int answer(void) { return ${numbers.map((n) => `f${n}()`).join("+")}; }`,
  });
  await capture("clang *.c");
  expect(await replay("a.out")).toBe(String((69 * 70) / 2));
});

test("info names the code that was not captured", async () => {
  const { capture, sh, bitcode, json } = workshop();
  await sh("clang -c answer.c");
  await capture("clang -c main.c; clang main.o answer.o; ar rc lib.a main.o answer.o");
  expect((await bitcode("info", "main.o")).stdout).toMatch(/1 module; nothing is missing\.$/);
  expect((await bitcode("info", "a.out")).stdout).toMatch(/no bitcode for answer\.c, answer$/);
  expect(await json("info", "lib.a")).toMatchObject({
    version: 1,
    modules: [{ source: "main.c", member: "main.o", functions: 1 }],
    uncaptured: [{ member: "answer.o", isWhole: true }],
  });
});

test("WebAssembly objects and archives", async () => {
  const { capture, sh } = workshop({
    ...TWO_FILES,
    "main.c": "int answer(void); int ask(void) { return answer(); }",
  });
  await capture("clang --target=wasm32 -c main.c answer.c; llvm-ar rc lib.a answer.o");
  const script = `xtc bitcode extract main.o lib.a -o whole.ll; grep -c ^define whole.ll
    clang --target=wasm32 -nostdlib -Wl,--no-entry,--export=ask whole.ll -w -o ask.wasm
    node -p 'new WebAssembly.Instance(new WebAssembly.Module(fs.readFileSync("ask.wasm"))).exports.ask()'`;
  expect(await sh(`NO_COLOR=1; export NO_COLOR; unset FORCE_COLOR; ${script}`)).toBe("2\n42");
});

test.each([
  ["true", "main.c", /main\.c: not an object/],
  ["true", "none.o", /none\.o: no such file/],
  ["clang main.c answer.c; llvm-strip a.out", "a.out", /no bitcode in it\n.*--keep-section/],
  ["clang -c main.c; clang -O1 -c main.c -o b.o", "main.o b.o", /b\.o cannot be merged.*'main'/],
  ["clang -c main.c; clang -target mips -c answer.c", "main.o answer.o", /answer\.o is for mips/],
  ["clang -c main.c; head -c 900 main.o >cut.o", "cut.o", /cut\.o: /],
])("after `%s`, %s is refused and nothing is written", async (script, files, message) => {
  const { capture, bitcode, cwd } = workshop();
  await capture(script);
  const { exitCode, stderr } = await bitcode("extract", ...files.split(" "), "-o", "out.bc");
  expect(stderr).toMatch(message);
  expect([exitCode > 0, existsSync(`${cwd}/out.bc`)]).toEqual([true, false]);
});

test("an input is never overwritten, and a failure leaves an earlier output", async () => {
  const { capture, bitcode, cwd } = workshop();
  await capture(
    "clang -c main.c; ln main.o hard.bc; llvm-ar rc --thin thin.a main.o; echo old >a.bc",
  );
  const before = contentsOf(cwd);
  for (const words of ["main.o -o ./main.o", "main.o -o hard.bc", "thin.a -o main.o"]) {
    const { exitCode, stderr } = await bitcode("extract", ...words.split(" "));
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining("would overwrite the input")]);
  }
  expect((await bitcode("extract", "main.c", "-o", "a.bc")).exitCode).toBe(1);
  expect(contentsOf(cwd)).toEqual(before);
});

test("a damaged object is read, or refused by name", async () => {
  const { capture, bitcode, cwd } = workshop();
  await capture("clang -c answer.c");
  const outcomes = new Set();
  const property = fc.asyncProperty(damaged(readFileSync(`${cwd}/answer.o`)), async (bytes) => {
    writeFileSync(`${cwd}/bad.o`, bytes);
    const { exitCode, stderr } = await bitcode("query", "bad.o", "indirect");
    outcomes.add(exitCode);
    if (exitCode !== 0) expect(stderr).toMatch(/^xtc: (?!.*^ +at ).*bad\.o/s);
  });
  await fc.assert(property, { seed: 1, numRuns: 12, endOnFailure: true });
  expect(outcomes).toContain(1);
});

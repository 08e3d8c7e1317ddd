import { readFileSync } from "node:fs";
import path from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { xtc } from "../../support/xtc.js";
import { TWO_FILES, workshop } from "../bitcode/support.js";
import { contentsOf } from "../sysroot/tree.js";

const SHAPES = path.join(import.meta.dirname, "shapes.ll");
const LONG = "int f(int a, int b) { return (a + b) * (a - b); }";

describe("block-splitter", () => {
  // opt verifies what it prints.
  const blocks = {};
  beforeAll(async () => {
    const { stdout, stderr } = await xtc(["pass", "run", "block-splitter", SHAPES]);
    expect(stdout, stderr).not.toBe("");
    for (const [, name, body] of stdout.matchAll(/^define .*?@(\w+).*\n([^]*?)^}/gm)) {
      const labels = /^(?:([\w.]+:)| +(?:%(\w+) =|(\w+)))/gm;
      blocks[name] = [...body.matchAll(labels)].map((each) => each.slice(1).join("")).join(" ");
    }
  });

  test.each([
    ["four", "entry: br other: br body: p a b c d ret"],
    ["six", "entry: br loop: p a b c br loop.split: d e f br done: ret"],
    ["allocas", "entry: a b c d e br entry.split: store ret"],
    ["musttail", "entry: a b br entry.split: c d e ret"],
    [
      "pad",
      "entry: invoke to pad: caught cleanup call br pad.split: call call call resume done: ret",
    ],
  ])("leaves %s as: %s", (name, expected) => {
    expect(blocks[name]).toBe(expected);
  });

  test("runs on C at -O0, and on a captured program", async () => {
    const { sh, capture } = workshop({ ...TWO_FILES, "long.c": LONG });
    expect(await sh("xtc pass run block-splitter long.c -- -O0")).toMatch(/^entry\.split:/m);
    await capture("clang *.c");
    const script =
      "xtc pass run block-splitter a.out -o out.ll; grep -c '^.*split:' out.ll; lli out.ll";
    expect(await sh(script)).toBe("1\n42");
  });

  test("in a recipe, runs in every compile, and keeps analyses where it changes nothing", async () => {
    const { sh } = workshop({
      "split.yaml": "extends: irix-mips64\npasses: [block-splitter]",
      "long.c": LONG,
      "shapes.ll": readFileSync(SHAPES),
    });
    const prefix = (await sh("xtc build split.yaml")).split("\n").at(-1);
    const compile = 'eval "$(xtc env split.yaml)"; $CC -S -emit-llvm -fno-discard-value-names -o -';
    expect(await sh(`${compile} -O0 long.c`)).toMatch(/^entry\.split:/m);

    const log = await sh(`opt -load-pass-plugin='${prefix}/lib/passes/block-splitter.so' shapes.ll \
      -passes='require<domtree>,block-splitter' -debug-pass-manager -disable-output`);
    const invalidated = [...log.matchAll(/Invalidating analysis: DominatorTreeAnalysis on (\w+)/g)];
    expect(invalidated.map(([, name]) => name)).toEqual(["six", "allocas", "musttail", "pad"]);
  });
});

test("block-iterator prints each function, block and instruction, and no IR after that", async () => {
  const { sh } = workshop({ "long.c": LONG });
  const run = "xtc pass run block-iterator long.c --target irix-mips64 2>log -- -O1";
  expect((await sh(run)).split("\n")).toEqual([
    "function f",
    "  block %entry",
    expect.stringMatching(/^ {4}%add = add/),
    expect.stringMatching(/^ {4}%sub = sub/),
    expect.stringMatching(/^ {4}%mul = mul/),
    "    ret i32 %mul",
  ]);
});

test("a new pass runs, is built once, and is built again when it is edited", async () => {
  const { sh, trySh } = workshop();
  expect(await sh("xtc pass new my-pass")).toBe("my-pass/my-pass.cpp");
  const run = "xtc pass run my-pass answer.c";
  expect(await sh(run)).toContain("my-pass: answer has 1 blocks");
  expect(await sh(run)).toBe("my-pass: answer has 1 blocks");
  expect(await sh(`${run} -O my-pass-least=2`)).toBe("");
  expect(await sh("xtc pass test my-pass")).toMatch(/^PASS: my-pass\/tests\/\S+$/);
  await sh("echo '; CHECK: nothing of the kind' | tee -a my-pass/tests/*");
  expect(await trySh("xtc pass test my-pass")).toMatchObject({ exitCode: 1 });
  expect((await trySh("xtc pass new my-pass")).all).toContain("my-pass.cpp exists");
  const edited = await trySh(`echo '#error not yet' >my-pass/my-pass.cpp; ${run}`);
  expect(edited.all).toMatch(/my-pass\.cpp:1:2: error: not yet/);
});

test("a pass that does not exist is refused, on the command line and in a recipe", async () => {
  const { trySh } = workshop({
    ...TWO_FILES,
    "a.yaml": "extends: irix-mips64\npasses: [splitter]",
  });
  expect((await trySh("xtc pass run block-spliter main.c")).all).toContain('"block-splitter"');
  expect((await trySh("xtc build a.yaml")).all).toMatch(/a\.yaml:2: there is no pass "splitter"/);
});

describe("-o", () => {
  const files = {
    "src.c": '#include "a b#$.h"\n#include <system.h>\nint f(void) { return 1; }\n',
    "a b#$.h": "",
    "system/system.h": "",
    "list.txt": "",
    "bad.ll": "no IR",
    "old.ll": "an earlier result",
  };
  const run = "xtc pass run block-splitter";
  const flags = "-- -isystem system -MMD -fsanitize-ignorelist=list.txt";

  test.each([
    `${run} src.c -o system/../src.c ${flags}`,
    `${run} src.c -o 'a b#$.h' ${flags}`,
    `${run} src.c -o system/system.h ${flags}`,
    `${run} src.c -o list.txt ${flags}`,
    "xtc pass run mine src.c -o mine/mine.cpp",
  ])("is refused in: %s", async (command) => {
    const { trySh, cwd } = workshop({ ...files, "mine/mine.cpp": "// mine" });
    const before = contentsOf(cwd);
    const { exitCode, all } = await trySh(command);
    expect([exitCode, all]).toEqual([2, expect.stringMatching(/would .* the input/)]);
    expect(contentsOf(cwd)).toEqual(before);
  });

  test("replaces an earlier result only if the pass succeeds", async () => {
    const { sh, trySh, cwd } = workshop(files);
    const before = contentsOf(cwd);
    expect((await trySh(`${run} bad.ll -o old.ll`)).exitCode).toBe(1);
    expect(contentsOf(cwd)).toEqual(before);
    expect(await sh(`${run} src.c -o old.ll ${flags}; cat old.ll`)).toMatch(/^define .*@f/m);
  });
});

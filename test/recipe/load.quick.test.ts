import path from "node:path";
import { describe, expect, test } from "vitest";
import { UsageError } from "../../src/base/errors.js";
import { buildableRecipes, loadRecipe } from "../../src/recipe/load.js";
import { selectRecipe } from "../../src/recipe/selection.js";
import { TARGET } from "../support/project.js";
import { scratch } from "../support/scratch.js";

function load(files, settings = {}) {
  const folder = scratch(files);
  return { folder, ...loadRecipe(selectRecipe(path.join(folder, "mine.yaml"), settings)) };
}

function errorOf(files, settings = {}) {
  try {
    load(files, settings);
  } catch (error) {
    expect(error).toBeInstanceOf(UsageError);
    return `${error.message}\n${error.hint}`;
  }
  return expect.unreachable("the recipe was accepted");
}

test("a quoted version is that version", () => {
  expect(load({ "mine.yaml": `version: "1"\n${TARGET}` }).triple).toBe("toy-none");
});

test("the shipped recipes have the ABIs and ISAs that they promise", () => {
  const facts = buildableRecipes().map((name) => {
    const { triple, abi, isa } = loadRecipe(selectRecipe(name));
    return [name, triple, abi, isa];
  });
  expect(facts).toEqual([
    ["irix-mips", "mips-sgi-irix6.5", "o32", "mips2"],
    ["irix-mips64", "mips64-sgi-irix6.5", "n32", "mips3"],
    ["irix-mips64-n64", "mips64-sgi-irix6.5", "n64", "mips3"],
    ["linux-mips64", "mips64-unknown-linux-gnuabin32", "n32", "mips64r2"],
    ["linux-powerpc", "powerpc-unknown-linux-gnu", "powerpc", "603"],
    ["windows-i686", "i686-w64-mingw32", "i686", "i686"],
    ["windows-x86_64", "x86_64-w64-mingw32", "x86_64", "x86-64"],
  ]);
});

test("a child's variable reaches its parent's flags, and --set beats both", () => {
  const files = { "mine.yaml": "extends: irix-mips64\nisa: mips4\nprefix: /usr/people/me\n" };
  expect(load(files).flags.compile).toContain("-march=mips4");
  expect(load(files).flags.link).toContain("-rpath=/usr/people/me/lib32");
  expect(load(files, { isa: "mips3" }).flags.compile).toContain("-march=mips3");
});

test("PT_MIPS_OPTIONS is off until the recipe's switch is set", () => {
  const files = { "mine.yaml": "extends: irix-mips64\n" };
  expect(load(files).flags.link).not.toContain("-Wl,-z,mips-options");
  expect(load(files, { mipsOptions: "TRUE" }).flags.link).toContain("-Wl,-z,mips-options");
});

test("mappings merge, lists join, and each path is relative to the file that names it", () => {
  const recipe = load({
    "mine.yaml": "extends: base/parent.yaml\nmacros: {B: 2}\nshims: [include]\n",
    "include/a.h": "",
    "base/parent.yaml": `${TARGET}macros: {A: 1, B: 1}\nshims: [include]\n`,
    "base/include/b.h": "",
  });
  expect(recipe.macros).toEqual({ A: 1, B: 2 });
  expect(recipe.components[0].action.copies.map(({ from }) => from)).toEqual([
    path.join(recipe.folder, "base/include"),
    path.join(recipe.folder, "include"),
  ]);
});

test("values reach the compiler as they were written", () => {
  const text = TARGET + 'macros: {A: 0x10, B: 6.50, C: 010, D: "$${x}"}';
  const { macros } = load({ "mine.yaml": text });
  expect(macros).toEqual({ A: "0x10", B: "6.50", C: "010", D: "${x}" });
});

test("a BOM, CRLF and blank lines change nothing", () => {
  const text = `${TARGET}steps:\n  one:\n    run: |\n      echo a\n      echo b\n`;
  const saved = `\ufeff\r\n${text.replaceAll("\n", "\r\n")}\r\n\r\n`;
  expect(load({ "mine.yaml": saved }).components).toEqual(load({ "mine.yaml": text }).components);
});

describe("an error gives the file, the line and the nearest valid name", () => {
  test.each([
    ["an unknown key", "extends: irix-mips\n\ntripel: x\n", 3, 'Did you mean "triple"'],
    ["a key in other letter case", "Extends: irix-mips\n", 1, 'Did you mean "extends"'],
    ["an unknown nested key", `${TARGET}flags:\n  compil: []\n`, 5, 'Did you mean "compile"'],
    ["a missing parent", "# mine\nextends: irix-mps64\n", 2, 'Did you mean "irix-mips64"'],
    ["an unknown variable", `${TARGET}macros:\n  A: \${iza}\n`, 5, 'Did you mean "isa"'],
    ["a cycle of variables", `${TARGET}vars:\n  a: \${b}\n  b: \${a}\n`, 5, "a -> b -> a"],
    ["an unknown series", "extends: irix-mips\npatches:\n  lldd: [mine.yaml]\n", 3, 'mean "lld"'],
    ["a missing folder", `${TARGET}shims:\n  - nowhere\n`, 5, "nowhere does not exist"],
    ["a link that leads outside", `${TARGET}symlinks:\n  bin/x: ../../x\n`, 5, "leads outside"],
    ["a no-break space", "isa: a\nabi:\u00a0b\ntriple: c\n", 2, "no-break space"],
    ["a code fence", "```yaml\n# mine\nisa: a\n```\n", 1, "code fence"],
    ["a later format", "version: 2\n", 1, "update xtc"],
    ["a repeated key", `${TARGET}isa: two\n`, 4, "duplicate"],
    ["a step with nothing to do", `${TARGET}steps:\n  a: {}\n`, 5, "exactly one"],
    [
      "an unknown need",
      `${TARGET}components:\n  cc: {run: x}\n  b:\n    run: x\n    needs: [ccc]\n`,
      8,
      'mean "cc"',
    ],
    [
      "a cycle of needs",
      `${TARGET}components:\n  a: {run: x, needs: [b]}\n  b: {run: x, needs: [a]}\n`,
      5,
      "a -> b -> a",
    ],
    [
      "an unknown variable in a script",
      `${TARGET}steps:\n  a:\n    run: ls \${outt}\n`,
      6,
      'mean "out"',
    ],
  ])("%s", (_, text, line, expected) => {
    const message = errorOf({ "mine.yaml": text });
    expect(message).toContain(`mine.yaml:${line}: `);
    expect(message).toContain(expected);
  });

  test("a cycle of parents", () => {
    const message = errorOf({
      "mine.yaml": "extends: b.yaml\n",
      "b.yaml": "\nextends: mine.yaml\n",
    });
    expect(message).toMatch(/b\.yaml:2: .*mine\.yaml -> b\.yaml -> mine\.yaml/);
  });

  test("a fault in a parent is placed there", () => {
    const files = { "mine.yaml": "extends: b.yaml\n", "b.yaml": `${TARGET}shim: []\n` };
    expect(errorOf(files)).toContain("b.yaml:4: ");
  });
});

test("--set of an unknown variable names the nearest", () => {
  expect(errorOf({ "mine.yaml": TARGET }, { ISA: "x" })).toContain('Did you mean "isa"');
});

test("files that are too large, or not UTF-8, are refused", () => {
  expect(errorOf({ "mine.yaml": "#".repeat(2 ** 20 + 1) })).toContain("limit of 1 MiB");
  expect(errorOf({ "mine.yaml": Buffer.from(TARGET, "utf16le") })).toContain("not UTF-8");
});

test("variables that double at each level are refused before they fill the memory", () => {
  const levels = Array.from({ length: 60 }, (_, n) => `  v${n + 1}: \${v${n}}\${v${n}}\n`);
  expect(errorOf({ "mine.yaml": `${TARGET}vars:\n  v0: x\n${levels.join("")}` })).toContain(
    "limit",
  );
});

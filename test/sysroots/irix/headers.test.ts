import { readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { scratch } from "../../support/scratch.js";
import {
  diagnose,
  headers,
  includes,
  parse,
  publicHeaders,
  sysrootSource,
  targets,
} from "./sysroot.js";

const strict = ["-Wall", "-Wextra", "-Wundef", "-pedantic", "-Wno-long-long"];

const dialects = [
  ["-std=c99"],
  ["-std=c23"],
  ["-std=c11", "-D_XOPEN_SOURCE=700"],
  ["-std=gnu17", "-D_POSIX_C_SOURCE=200809L"],
  ["-xc++", "-std=c++98"],
  ["-xc++", "-std=c++23", "-D_XOPEN_SOURCE=700"],
];

describe.each(targets)("$abi", ({ recipe }) => {
  test("each header compiles alone, and twice, as C89", async () => {
    const files = Object.fromEntries(
      publicHeaders.map((name) => [`${name}.c`, `${includes([name, name])}int declaration;\n`]),
    );
    const result = await parse(recipe, ["-std=c89", ...strict, ...Object.keys(files)], {
      cwd: scratch(files),
    });
    expect(result).toMatchObject({ stderr: "", exitCode: 0 });
  }, 60_000);

  test.each(dialects.map((flags) => ({ flags })))(
    "the headers compile together with $flags",
    async ({ flags }) => {
      expect(await diagnose(recipe, includes(publicHeaders), [...flags, ...strict])).toBe("");
    },
  );
});

test("the manual lists exactly the headers that hold a guess", () => {
  const guessing = headers.filter((name) =>
    readFileSync(path.join(sysrootSource, "include", name), "utf8").includes("guessed:"),
  );
  const manual = readFileSync(path.join(sysrootSource, "../../docs/sysroot.md"), "utf8");
  const section = manual.split(/^## /m).find((text) => text.startsWith("What is guessed"));
  const listed = [...section.matchAll(/^\| `(\S+\.h)`/gm)].map(([, name]) => name);
  expect(listed.sort()).toEqual(guessing.sort());
});

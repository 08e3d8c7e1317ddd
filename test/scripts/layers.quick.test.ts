import { readFileSync } from "node:fs";
import path from "node:path";
import { Linter } from "eslint";
import tseslint from "typescript-eslint";
import { expect, test } from "vitest";
import { FOLDERS, layersRule } from "../../scripts/layers.js";
import { filesUnder } from "../../src/base/files/tree.js";
import { repository } from "../support/xtc.js";

const source = path.join(repository, "src");
const config = {
  files: ["**/*.ts"],
  languageOptions: { parser: tseslint.parser },
  plugins: { xtc: { rules: { layers: layersRule } } },
  rules: { "xtc/layers": "error" },
};
const complaints = (file, code) =>
  new Linter({ cwd: repository })
    .verify(code, config, path.join(source, file))
    .map(({ message }) => message);

test.each([
  'import { a } from "../../irix/rld.js";',
  'import type { A } from "../../irix/rld.js";',
  'export * from "../../irix/rld.js";',
  'export { a } from "../../irix/rld.js";',
  'await import("../../irix/rld.js");',
  'type A = typeof import("../../irix/rld.js");',
])("a host may not have %s, and a feature may", (code) => {
  expect(complaints("hosts/ssh/new.ts", code)).toEqual([
    "src/hosts/ssh is below src/irix, and may not import from it.",
  ]);
  expect(complaints("features/run/new.ts", code)).toEqual([]);
});

test("a new folder must be given a place, and the list has no other", () => {
  expect(complaints("features/unplaced/new.ts", "")).toEqual([
    expect.stringContaining("has no place"),
  ]);
  expect(FOLDERS.toSorted()).toEqual([...new Set(filesUnder(source).map(path.dirname))].sort());
});

test("no two files export the same name, but for each command's `register`", () => {
  const names = filesUnder(source).flatMap((file) =>
    [
      ...readFileSync(path.join(source, file), "utf8").matchAll(
        /^export (?:async |abstract )?\w+\*? (\w+)/gm,
      ),
    ].map(([, name]) => name),
  );
  expect([...new Set(names.filter((name, index) => names.indexOf(name) !== index))]).toEqual([
    "register",
  ]);
});

import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { UsageError } from "../../src/base/errors.js";
import { configFileSchema } from "../../src/catalog/schema.js";
import { probeFileSchema } from "../../src/features/verify/schema.js";
import { loadRecipe } from "../../src/recipe/load.js";
import { recipeFileSchema } from "../../src/recipe/schema.js";
import { selectRecipe } from "../../src/recipe/selection.js";
import { expand } from "../../src/recipe/template.js";
import { scratch } from "../support/scratch.js";
import { repository } from "../support/xtc.js";

const SAMPLE = `triple: toy-none
abi: toy
isa: one
vars: { fast: true, name: "\${abi}-x" }
macros: { A: 1 }
flags:
  compile: [-O2, { when: "\${fast}", flag: -O3 }]
symlinks:
  bin/\${name}: libexec/tool
requires:
  tool: { purpose: testing, program: [sh] }
components:
  first: { for: host, requires: [tool], run: "\${host.tool} > \${out}/x" }
  second: { needs: [first], copy: { share/recipe: mine.yaml } }
`;

test("a damaged recipe loads, or is refused with its file and line", () => {
  const file = path.join(scratch(), "mine.yaml");
  const pieces = [..."{}[]:,\"'#&*|>-$ \n\t", "${", "null", "__proto__", "constructor", "..", "0"];
  const edit = fc.tuple(fc.nat(SAMPLE.length), fc.nat(12), fc.constantFrom("", ...pieces));
  const outcomes = new Set();
  const property = fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
    const text = edits.reduce(
      (all, [at, cut, put]) => all.slice(0, at) + put + all.slice(at + cut),
      SAMPLE,
    );
    writeFileSync(file, text);
    try {
      loadRecipe(selectRecipe(file));
      outcomes.add("loaded");
    } catch (error) {
      expect(error).toBeInstanceOf(UsageError);
      expect(error.message).toMatch(/mine\.yaml(:\d+: |: holds)/);
      outcomes.add("refused");
    }
  });
  fc.assert(property, { seed: 1, numRuns: 600 });
  expect(outcomes.size).toBe(2);
});

test("a variable's value is text, whatever it holds", () => {
  const value = fc.string({ unit: fc.constantFrom("$", "{", "}", "a", "${a}", "$&", "\\") });
  const property = fc.property(value, (text) => expand("<${a}>", () => text) === `<${text}>`);
  fc.assert(property, { seed: 1 });
});

test.each(
  Object.entries({ recipe: recipeFileSchema, xtc: configFileSchema, probe: probeFileSchema }),
)("schemas/%s.json is what `npm run generate` writes", (name, schema) => {
  const stored = JSON.parse(readFileSync(path.join(repository, `schemas/${name}.json`), "utf8"));
  expect(stored).toEqual(z.toJSONSchema(schema, { io: "input", target: "draft-7" }));
});

// Components that a recipe turns off.
import path from "node:path";
import { expect, test } from "vitest";
import { loadRecipe } from "../../src/recipe/load.js";
import { selectRecipe } from "../../src/recipe/selection.js";
import { scratch } from "../support/scratch.js";
import { xtc } from "../support/xtc.js";

function without(parent, name) {
  const text = `version: 1\nextends: ${parent}\ncomponents:\n  ${name}: { enabled: false }\n`;
  return path.join(scratch({ "mine.yaml": text }), "mine.yaml");
}

const namesIn = (recipe) => loadRecipe(selectRecipe(recipe)).components.map(({ name }) => name);

test.each(["irix-mips64", "windows-i686", "linux-mips64"])(
  "each component of %s is left out, or the error names what needs it",
  (parent) => {
    const { components } = loadRecipe(selectRecipe(parent));
    for (const { name } of components) {
      const file = without(parent, name);
      const user = components.find(({ needs }) => needs.includes(name));
      if (user)
        expect(() => namesIn(file)).toThrow(RegExp(`"${name}" is turned off.*"${user.name}"`));
      else
        expect(namesIn(file).sort()).toEqual(
          namesIn(parent)
            .filter((each) => each !== name)
            .sort(),
        );
    }
  },
);

test("the plan of a recipe without the C++ runtimes has no such step", async () => {
  const plan = async (recipe) => (await xtc(["build", recipe, "--dry-run"])).stdout;
  expect(await plan(without("irix-mips64", "sim"))).toMatch(/\sruntimes\s/);
  expect(await plan(without("irix-mips64", "runtimes"))).toMatch(/^(?!.*\sruntimes\s).*compat/s);
});

test("a misspelt name is refused", async () => {
  const { exitCode, stderr } = await xtc(["build", without("irix-mips64", "runtime"), "--dry-run"]);
  expect(exitCode).toBe(2);
  expect(stderr).toMatch(/mine\.yaml:4: there is no component "runtime".*Did you mean "runtimes"/s);
});

import { execa } from "execa";
import { expect, test } from "vitest";
import { builtToolchain, recipes } from "../support/toolchains.js";

const PAGE = 4096;

async function outputOf(recipe, name, ...args) {
  const { prefix, triple, tool } = builtToolchain(recipe);
  return (await execa(tool(name), args, { cwd: `${prefix}/${triple}/lib` })).stdout;
}

test.each(recipes)("rld need not move the C++ libraries of %s", async (recipe) => {
  const ends = [];
  for (const file of ["libunwind.so", "libc++abi.so", "libc++.so"]) {
    const headers = await outputOf(recipe, "readelf", "-l", file);
    for (const [, start, size] of headers.matchAll(/LOAD +\w+ (\w+) \w+ \w+ (\w+)/g)) {
      ends.push(Number(start), Number(start) + Number(size));
    }
  }
  expect(ends).toHaveLength(12);
  expect(ends).toEqual(ends.toSorted((a, b) => a - b));
});

test.each(recipes)("what libc++ runs before main lies in a few pages, for %s", async (recipe) => {
  const symbols = await outputOf(recipe, "nm", "-C", "libc++.so");
  const names = ["_init", ".*ios_base::Init::Init\\(\\)", ".*locale::classic\\(\\)", "uselocale"];
  const addresses = names.map((name) =>
    parseInt(new RegExp(`^(\\w+) [tTW] ${name}$`, "m").exec(symbols)[1], 16),
  );
  expect(Math.max(...addresses) - Math.min(...addresses)).toBeLessThan(4 * PAGE);
});

import { readFileSync, readlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { loadPort } from "../../../src/features/port/load.js";
import { loadRecipe } from "../../../src/recipe/load.js";
import { portShelf } from "../../../src/recipe/locate.js";
import { selectRecipe } from "../../../src/recipe/selection.js";
import { scratch } from "../../support/scratch.js";
import { recipes } from "../../support/toolchains.js";
import { provePort } from "./shipped.js";

test.each(recipes)("every shipped port can be read for %s, and has a test", (name) => {
  const recipe = loadRecipe(selectRecipe(name));
  const ports = [...portShelf.shipped().keys()].map((port) => loadPort(port, recipe));
  expect(ports.filter((port) => port.test).map((port) => port.name)).toEqual([
    ...portShelf.shipped().keys(),
  ]);
});

test("zlib passes its tests as a static and as a shared library, and its links deploy", async () => {
  const { test, tree, run } = await provePort("zlib", "irix-mips64", "sim");
  expect(test.runs).toBe(9);
  const to = scratch();
  expect((await run(["deploy", tree, "--to", to])).exitCode).toBe(0);
  expect(readFileSync(`${to}/lib32/pkgconfig/zlib.pc`, "utf8")).toContain("libdir=${prefix}/lib32");
  expect(readlinkSync(`${to}/lib32/libz.so.1`)).toBe("libz.so.1.2.13");
});

import { readFileSync, readlinkSync } from "node:fs";
import { execa } from "execa";
import { expect, test } from "vitest";
import { loadPort } from "../../../src/features/port/load.js";
import { loadRecipe } from "../../../src/recipe/load.js";
import { portShelf } from "../../../src/recipe/locate.js";
import { selectRecipe } from "../../../src/recipe/selection.js";
import { homeForPorts } from "../../support/home.js";
import { scratch } from "../../support/scratch.js";
import { builtToolchain, recipes } from "../../support/toolchains.js";
import { provePort } from "./shipped.js";

test.each(recipes)("every shipped port can be read for %s, and has a test", (name) => {
  const recipe = loadRecipe(selectRecipe(name));
  const ports = [...portShelf.shipped().keys()].map((port) => loadPort(port, recipe));
  expect(ports.filter((port) => port.test).map((port) => port.name)).toEqual([
    ...portShelf.shipped().keys(),
  ]);
});

test("`build.lto` optimises across files, and leaves machine code in the archives", async () => {
  const cwd = scratch({
    "source/main.c": "int seven(void); int main(void) { return seven(); }",
    "source/seven.c": "int seven(void) { return 7; }",
    "whole.yaml": `source: { folder: source }
build:
  lto: full
  run: |
    mkdir -p \${destdir}\${prefix}
    $CC -O2 -c main.c seven.c && $CC -O2 main.o seven.o -o \${destdir}\${prefix}/program
    $AR rc \${destdir}\${prefix}/libseven.a seven.o
`,
  });
  const { run } = await homeForPorts();
  const { stdout: tree } = await run(["port", "whole.yaml", "--target", "irix-mips64"], { cwd });
  const { tool } = builtToolchain("irix-mips64");
  expect((await execa(tool("nm"), [`${tree}/program`])).stdout).not.toContain("seven");
  expect((await execa(tool("objdump"), ["-d", `${tree}/libseven.a`])).stdout).toContain("<seven>:");
  expect((await run(["run", `${tree}/program`])).exitCode).toBe(7);
});

test("zlib passes its tests as a static and as a shared library, and its links deploy", async () => {
  const { test, tree, run } = await provePort("zlib", "irix-mips64", "sim");
  expect(test.runs).toBe(9);
  const to = scratch();
  expect((await run(["deploy", tree, "--to", to])).exitCode).toBe(0);
  expect(readFileSync(`${to}/lib32/pkgconfig/zlib.pc`, "utf8")).toContain("libdir=${prefix}/lib32");
  expect(readlinkSync(`${to}/lib32/libz.so.1`)).toBe("libz.so.1.2.13");
});

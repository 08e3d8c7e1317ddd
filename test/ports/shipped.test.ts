import { readFileSync, readlinkSync } from "node:fs";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { loadPort } from "../../src/ports/load.js";
import { shippedPorts } from "../../src/ports/locate.js";
import { loadRecipe, selectRecipe } from "../../src/recipe/load.js";
import { useServer } from "../hosts/support/client.js";
import { useSimulatedOctane } from "../hosts/support/octane.js";
import { irixTools } from "../hosts/support/tools.js";
import { scratch } from "../support/scratch.js";
import { NEEDS_RLD, noRld } from "../support/sgi.js";
import { recipes } from "../support/toolchains.js";
import { provePort } from "./shipped.js";

test.each(recipes)("every shipped port can be read for %s, and has a test", (name) => {
  const recipe = loadRecipe(selectRecipe(name));
  const ports = [...shippedPorts().keys()].map((port) => loadPort(port, recipe));
  expect(ports.filter((port) => port.test).map((port) => port.name)).toEqual([
    ...shippedPorts().keys(),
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

test.skipIf(noRld).each(["zlib", "lua"])(
  `%s passes on SGI's rld and libc ${NEEDS_RLD}`,
  async (name) => {
    const { test } = await provePort(name, "irix-mips", "ido");
    expect(test.evidence.level).toBe("emulated-loader");
  },
);

describe("over SSH", () => {
  const server = useServer({ kind: "legacy", tools: irixTools() });

  test("Lua passes with its C module, and starts where its tree is deployed", async () => {
    useSimulatedOctane(server);
    const { tree, run } = await provePort("lua", "irix-mips64", "octane");
    const args = ["deploy", tree, "--to", `${scratch()}/opt`, "--host", "octane", "--json"];
    const [lua] = JSON.parse((await run(args)).stdout).commands;
    const { stdout } = await execa("sh", ["-c", `${lua} -e 'print(package.cpath)'`]);
    expect(stdout).toMatch(/^\/opt\/xtc\/lib32\/lua\/5\.4\/\?\.so;/);
  });
});

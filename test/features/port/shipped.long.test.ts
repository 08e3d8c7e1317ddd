import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { portShelf } from "../../../src/recipe/locate.js";
import { useServer } from "../../hosts/ssh/support/client.js";
import { useSimulatedOctane } from "../../hosts/ssh/support/octane.js";
import { irixTools } from "../../hosts/ssh/support/tools.js";
import { scratch } from "../../support/scratch.js";
import { NEEDS_RLD, noRld } from "../../support/sgi.js";
import { provePort } from "./shipped.js";

// These two have tests of their own.
test.each([...portShelf.shipped().keys()].filter((name) => !["clang", "zlib"].includes(name)))(
  "%s passes on the simulator",
  async (name) => {
    expect((await provePort(name, "irix-mips64", "sim")).test.runs).toBeGreaterThan(0);
  },
);

test.skipIf(noRld).each(["zlib", "lua", "sqlite"])(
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

import { beforeAll, describe, expect, test } from "vitest";
import { provePort } from "../../features/port/shipped.js";
import { xtc } from "../../support/xtc.js";
import { proveProbes, proveZlibAndExample, targets } from "./prove.js";

const powerpc = { recipe: "linux-powerpc", host: "qemu-user", level: "user-emulator" };

beforeAll(async () => {
  for (const command of [["doctor", "--install"], ["build"]]) {
    const { exitCode, stderr } = await xtc([...command, powerpc.recipe]);
    expect(exitCode, stderr).toBe(0);
  }
});

describe.each([...targets, powerpc])("$recipe", (target) => {
  test("passes its probes", () => proveProbes(target));

  test("has zlib, and builds the example with it", () => proveZlibAndExample(target));

  test("has Lua, with a C module", async () => {
    expect((await provePort("lua", target.recipe, target.host)).test.runs).toBe(3);
  });
});

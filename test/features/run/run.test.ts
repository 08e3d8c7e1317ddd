import { mkdirSync, renameSync, rmSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { programs } from "../../support/programs.js";
import { idoHost, NEEDS_RLD, noRld } from "../../support/sgi.js";
import { stockLld } from "../../support/stock-lld.js";
import { ifWide } from "../../support/wide.js";
import { xtc } from "../../support/xtc.js";

describe.each([
  ["irix-mips64", "sim", "", false],
  ...ifWide(["irix-mips", "sim", "", false], ["irix-mips64-n64", "sim", "", false]),
  ["irix-mips", "ido", NEEDS_RLD, noRld],
])("a program of %s on %s %s", (recipe, host, _needs, missing) => {
  const it = test.skipIf(missing);
  const setUp = () => {
    const built = programs(recipe, noRld ? {} : idoHost);
    const run = (args, input = "") =>
      xtc(["run", "--host", host, ...args], { cwd: built.folder, input });
    return { ...built, run };
  };

  it("gets its arguments and input, and gives its streams and status", async () => {
    const { c, run } = setUp();
    const result = await run([await c("echo"), "--host", "two words", ""], "input");
    expect(result).toMatchObject({
      stdout: "[--host][two words][]input",
      stderr: "to stderr",
      exitCode: 3,
    });
  });

  it("sees the name that --argv0 gives", async () => {
    const { c, run } = setUp();
    expect((await run(["--argv0", "-sh", await c("name")])).stdout).toBe("[-sh]");
  });

  it("finds a library beside it or by -L, and otherwise rld and check both say so", async () => {
    const { withLibrary, folder, run } = setUp();
    const program = await withLibrary();
    expect((await run([program])).stdout).toBe("42");

    mkdirSync(`${folder}/other`);
    renameSync(`${folder}/libanswer.so`, `${folder}/other/libanswer.so`);
    expect((await run(["-L", "other", program])).stdout).toBe("42");

    const { stderr, exitCode } = await run([program]);
    expect(stderr).toMatch(/rld: Fatal Error: cannot successfully map soname 'libanswer.so'/i);
    expect(stderr).toMatch(/LIB-01[^]*libanswer.so was not found/);
    expect(exitCode).toBe(1);
  });

  it("is explained when a library crashes rld, and not when it crashes by itself", async () => {
    const { withLibrary, c, run } = setUp();
    const broken = await run([await withLibrary(stockLld())]);
    expect(broken.stderr).toMatch(/libanswer.so: error RLD-08/);
    expect(broken.exitCode).not.toBe(0);

    const crashed = await run([await c("crash")]);
    expect(crashed.stderr).not.toContain("check");
    expect(crashed.exitCode).toBe(139);
  });
});

test("what is not a program for a built toolchain is refused, with the reason", async () => {
  const { withLibrary, folder } = programs();
  await withLibrary();
  rmSync(`${folder}/echo.c`);
  const cases = [
    [["libanswer.so"], "a shared library, not a program"],
    [["echo.c"], "echo.c: no such file"],
    [["ask.cpp"], "ask.cpp: not an ELF file"],
    [["--target", "irix-mips", "ask"], "its ABI is n32, but irix-mips's is o32"],
    [["--host", "sin", "ask"], 'Did you mean "sim"'],
  ];
  for (const [args, message] of cases) {
    const { stderr, exitCode } = await xtc(["run", ...args], { cwd: folder });
    expect([stderr, exitCode]).toEqual([expect.stringContaining(message), 2]);
  }
});

import { existsSync, readFileSync } from "node:fs";
import { execa } from "execa";
import { expect, test } from "vitest";
import { homeForPorts } from "../../support/home.js";
import { scratch, writeFiles } from "../../support/scratch.js";
import { ifWide } from "../../support/wide.js";
import { xtc } from "../../support/xtc.js";
import { shell } from "../../toolchain/build-systems/shell.js";

// The tutorial's test has the project for CMake.
test.each([
  ["irix-mips64", "make"],
  ...ifWide(
    ["irix-mips", "meson"],
    ["irix-mips64-n64", "cmake"],
    ["windows-i686", "make"],
    ["windows-x86_64", "cmake"],
    ["linux-mips64", "meson"],
  ),
])(
  "a new project for %s with %s passes its test, as it is and as a port",
  async (recipe, system) => {
    const [{ env, run }, cwd] = [await homeForPorts(recipe), scratch()];
    const { stdout: commands } = await run(["new", "word-count", "--system", system], { cwd });
    await shell(commands, { cwd, env });
    const port = () =>
      run(["port", "word-count/word-count.yaml", "--target", recipe, "--test"], { cwd });
    const { exitCode, stderr } = await port();
    expect(exitCode, stderr).toBe(0);
    await shell("sed -i 's/count = 0/count = 1/' word-count/src/word-count.c", { cwd });
    const [, log] = /Log: (.*)/.exec((await port()).stderr);
    expect(readFileSync(log, "utf8")).toContain("has 0 words, and not 1");
  },
);

test("clangd finds the target's headers and macros in a new project", async () => {
  const cwd = scratch();
  await xtc(["new", "demo", "--target", "irix-mips64"], { cwd });
  const irix =
    '#include <sys/cachectl.h>\n#include "demo.h"\nchar is_n32[__sgi && sizeof(long) == 4 ? 1 : -1];\n';
  writeFiles(`${cwd}/demo/src`, {
    "irix.c": irix,
    "irix.cpp": `#include <vector>\n${irix}`,
    "linux.c": "#include <sys/epoll.h>\n",
  });
  const check = (file) =>
    execa("clangd-19", [`--check=src/${file}`, "--check-locations=0"], {
      cwd: `${cwd}/demo`,
      reject: false,
    });
  for (const file of ["demo.c", "irix.c", "irix.cpp"]) {
    const { exitCode, stderr } = await check(file);
    expect(exitCode, stderr).toBe(0);
  }
  expect((await check("linux.c")).stderr).toContain("'sys/epoll.h' file not found");
});

test("a name that is taken or unusable is refused, and nothing is written", async () => {
  const cwd = scratch({ "mine/file": "" });
  for (const name of ["mine", "two words", "$(x)", "main"]) {
    expect((await xtc(["new", name, "--target", "irix-mips64"], { cwd })).exitCode).toBe(2);
    expect(existsSync(`${cwd}/${name}/src`)).toBe(false);
  }
});

import { describe, expect, test } from "vitest";
import { homeWithStore } from "../../support/home.js";
import { scratch, writeFiles } from "../../support/scratch.js";
import { ifWide } from "../../support/wide.js";
import { cli } from "../../support/xtc.js";
import { shell, tryShell } from "./shell.js";

const recipe = (word) => `extends: irix-mips64\nflags: { finished: [-DWORD=${word}] }\n`;

const SOURCES = {
  "main.c": '#include <stdio.h>\nint main(void) { printf("word %d\\n", WORD); }',
  "CMakeLists.txt":
    "cmake_minimum_required(VERSION 3.21)\nproject(p C)\nadd_executable(main main.c)",
  "meson.build": "project('p', 'c')\nexecutable('main', 'main.c')",
  Makefile: "out/main: main.o\n\t$(CC) $^ -o $@\nCFLAGS = -MD\n-include main.d\n",
};

const cmake = (options) => `cmake ${options} -B out --toolchain "$(xtc path mine.yaml --cmake)"`;

describe("after the recipe is edited and built, a build folder uses the new compiler", () => {
  test.each([
    ["CMake with Ninja", cmake("-G Ninja"), "cmake --build out"],
    ["CMake with make and ccache", cmake("-DCMAKE_C_COMPILER_LAUNCHER=ccache"), "make -C out"],
    ...ifWide(
      ["Meson", 'meson setup out --cross-file "$(xtc path mine.yaml --meson)"', "ninja -C out"],
      ["make with -MD", "mkdir out; xtc env mine.yaml > env.sh", ". ./env.sh; make"],
    ),
  ])("%s", async (_, configure, build) => {
    const cwd = scratch({ ...SOURCES, "mine.yaml": recipe(1) });
    const options = { cwd, env: { XTC_HOME: homeWithStore(), CCACHE_DIR: scratch() } };
    const rebuild = `node "${cli}" build mine.yaml`;
    const buildAndRun = `${build}; xtc run --target mine.yaml out/main`;
    expect(await shell(`${rebuild}; ${configure}; ${buildAndRun}`, options)).toContain("word 1");
    writeFiles(cwd, { "mine.yaml": recipe(2) });
    expect(await shell(`${rebuild}; xtc clean; ${buildAndRun}`, options)).toContain("word 2");
    expect(await shell(`${rebuild}; ${build}`, options)).not.toMatch(/main\.c/);
  });
});

test("CMake refuses to go on in a folder that it configured for another ABI", async () => {
  const cwd = scratch({ ...SOURCES, "mine.yaml": recipe(1) });
  const options = { cwd, env: { XTC_HOME: homeWithStore() } };
  await shell(`node "${cli}" build mine.yaml; ${cmake("-G Ninja")}`, options);
  writeFiles(cwd, { "mine.yaml": "extends: irix-mips64-n64" });
  const { exitCode, all } = await tryShell("xtc build mine.yaml; cmake --build out", options);
  expect([exitCode, all]).toEqual([1, expect.stringContaining("is for the ABI n32")]);
});

import { readdirSync } from "node:fs";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { useOctane, useServer } from "../../hosts/ssh/support/client.js";
import { programs } from "../../support/programs.js";
import { scratch } from "../../support/scratch.js";
import { builtToolchain } from "../../support/toolchains.js";
import { isWide } from "../../support/wide.js";
import { xtc } from "../../support/xtc.js";
import { shell } from "../../toolchain/build-systems/shell.js";
import { proveProbes, targets } from "./prove.js";

const project = {
  "CMakeLists.txt": `cmake_minimum_required(VERSION 3.21)
    project(trial C)
    add_library(answer SHARED answer.c)
    add_executable(ask ask.c)
    target_link_libraries(ask answer)
    enable_testing()
    add_test(NAME ask COMMAND ask)`,
  "answer.c": "int answer(void) { return 42; }",
  "ask.c": '#include <stdio.h>\nint answer(void); int main(void) { printf("%d", answer()); }',
};

describe.each(targets.filter(({ recipe }) => isWide || recipe !== "windows-i686"))(
  "$recipe",
  (target) => {
    const { recipe } = target;

    // The long tests run them all.
    const own = recipe.startsWith("windows") ? ["windows/", "seh"] : ["cxx/across-dsos", "c/"];
    test("passes the probes that are most its own", () => proveProbes(target, own));

    test("builds with CMake; the program is tested, deployed with its library, and run", async () => {
      const cwd = scratch(project);
      const script = `cmake -G Ninja -B out --toolchain "$(xtc path ${recipe} --cmake)"
      cmake --build out; ctest --test-dir out
      xtc deploy out/ask* --to there; rm -r out; xtc run there/ask*`;
      expect(await shell(script, { cwd })).toMatch(/0 tests failed out of 1.*42$/s);
      expect(readdirSync(`${cwd}/there`).sort().join(" ")).toMatch(
        /^ask libanswer\.so$|^ask\.exe libanswer\.dll$/,
      );
    });

    test("builds in the environment of xtc env, and runs under --direct", async () => {
      const script = `eval "$(xtc env ${recipe})"; $CC ask.c answer.c -o ask.exe
      xtc exec ${recipe} --direct -- sh -c ./ask.exe`;
      expect(await shell(script, { cwd: scratch(project) })).toMatch(/^(\[.*\n)*42$/);
    });
  },
);

test("n32 programs of IRIX and of Linux each get their own toolchain and host", async () => {
  const files = {
    "system.c": `#include <stdio.h>
      #include <sys/utsname.h>
      int main(void) { struct utsname system; uname(&system); puts(system.sysname); }`,
  };
  const systemOf = async (recipe) =>
    (await xtc(["run", await programs(recipe, files).c("system")])).stdout;
  expect(await systemOf("linux-mips64")).toBe("Linux");
  expect(await systemOf("irix-mips64")).toMatch(/^IRIX/);
});

test("a host that cannot run a program says why", async () => {
  const program = await programs("linux-mips64").c("echo");
  const { exitCode, stderr } = await xtc(["run", "--host", "wine", program]);
  expect(stderr).toContain("names no emulator for wine");
  expect(exitCode).not.toBe(0);
});

describe("linux-mips64 over SSH", () => {
  const server = useServer({ kind: "modern" });

  test("runs C++ with its libraries, where a launcher makes the machine a MIPS", async () => {
    const { stdout: qemu } = await execa("sh", ["-c", "command -v qemu-mipsn32"]);
    const launcher = [qemu, "-L", `${builtToolchain("linux-mips64").prefix}/sysroot`];
    useOctane(server, { host: { launcher, workdir: scratch() } });
    const program = await programs("linux-mips64").withLibrary("-fPIC");
    const { stdout, stderr } = await xtc(["run", "--host", "octane", program]);
    expect(stdout, stderr).toBe("42");
  });

  test("is refused by a Linux machine of another kind", async () => {
    useOctane(server, { host: { workdir: scratch() } });
    const program = await programs("linux-mips64").c("echo");
    const { stderr } = await xtc(["run", "--host", "octane", program]);
    expect(stderr).toMatch(/it runs Linux on \w+, and this is for mips64-/);
  });
});

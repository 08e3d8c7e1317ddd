import { readdirSync } from "node:fs";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { useServer } from "../../hosts/ssh/support/client.js";
import { useSimulatedOctane } from "../../hosts/ssh/support/octane.js";
import { irixTools } from "../../hosts/ssh/support/tools.js";
import { programs } from "../../support/programs.js";
import { until } from "../../support/project.js";
import { builtToolchain } from "../../support/toolchains.js";
import { xtc } from "../../support/xtc.js";
import { shell } from "../../toolchain/build-systems/shell.js";

const runner = () => builtToolchain("irix-mips64").tool("run");

test("the runner does without xtc, and asks it only when something is wrong", async () => {
  const { folder: cwd, c, withLibrary } = programs();
  const [name, ask, other] = [
    await c("name"),
    await withLibrary(),
    await programs("irix-mips").c("name"),
  ];
  await xtc(["run", name]);
  const run = (args, env) => execa(runner(), args, { cwd, env, reject: false });
  const alone = { XTC_COMMAND: "/bin/false" };
  expect((await run(["--argv0", "a b", "--", "./name"], alone)).stdout).toBe("[a b]");
  await shell("mkdir 'other place'; mv libanswer.so 'other place'", { cwd });
  expect((await run([ask], { ...alone, LD_LIBRARY_PATH: "other place" })).stdout).toBe("42");

  expect((await run([ask])).stderr).toMatch(
    /cannot successfully map soname 'libanswer.so'.*did not load on sim/s,
  );
  expect((await run([other])).stdout).toBe(`[${other}]`);
  expect((await run(["name.c"])).stderr).toContain("not an ELF file");
});

test("a program passes on any variable, and a script can have it as its interpreter", async () => {
  const source = `#include <stdio.h>
    #include <unistd.h>
    extern char **environ;
    int main(int argc, char **argv) {
      if (argc == 1) return execle("script", "script", "last", NULL, (char *[]){"odd%%=1", NULL});
      for (int i = 1; i < argc; i++) printf("[%s]", argv[i]);
      puts(environ[1] ? "" : environ[0]);
    }`;
  const { folder: cwd, c } = programs("irix-mips64", { "show.c": source });
  await shell(`printf '#!%s -a b\\n' ${await c("show")} >script; chmod +x script`, { cwd });
  expect((await xtc(["run", "show"], { cwd })).stdout).toBe("[-a b][script][last]odd%%=1");
  const { stdout } = await xtc(["exec", "irix-mips64", "--direct", "--", "./script", "x"], { cwd });
  expect(stdout).toBe("[-a b][./script][x]");
});

describe("over SSH", () => {
  const server = useServer({ kind: "legacy", tools: irixTools() });

  async function runSeveral(start) {
    const workdir = useSimulatedOctane(server);
    const { folder: cwd, c, withLibrary } = programs();
    await Promise.all([c("echo"), withLibrary()]);
    const before = server.connections();
    const libraries = `find ${workdir} -name 'lib*.so*' -printf '%i %f\\n' | sort -k2`;
    const script = `run() { "$RUNNER" "$@"; }
      run ask; ${libraries} >first; run ask & run ask; wait; ${libraries} | cmp - first; grep -c libanswer first
      echo input | run echo one two 2>errors || echo "$? $(cat errors)"
      sed -i s/42/43/ answer.c; "\${RUNNER%run}cc" -shared answer.c -o libanswer.so; run ask`;
    const env = { RUNNER: runner(), SCRIPT: script, XTC_HOST: "octane" };
    const output = await shell(`${start} sh -ec "$SCRIPT"`, { cwd, env, input: "" });
    expect(output).toBe("42\n42\n42\n1\n[one][two]input\n2 to stderr\n43");
    expect(server.connections() - before).toBe(1);
    await until(() => readdirSync(workdir).length === 0);
  }

  test("the runs of one xtc exec share a connection, and each library is sent once", () =>
    runSeveral("xtc exec irix-mips64 --"));

  test("so do those of a bare ctest or make", () => runSeveral(""));
});

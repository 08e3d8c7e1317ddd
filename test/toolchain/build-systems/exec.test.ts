import { describe, expect, test } from "vitest";
import { useServer } from "../../hosts/ssh/support/client.js";
import { useSimulatedOctane } from "../../hosts/ssh/support/octane.js";
import { irixTools } from "../../hosts/ssh/support/tools.js";
import { programs } from "../../support/programs.js";
import { scratch } from "../../support/scratch.js";
import { builtToolchain } from "../../support/toolchains.js";
import { xtc } from "../../support/xtc.js";
import { shell, tryShell } from "./shell.js";

const exec = (args, options) => xtc(["exec", "irix-mips64", ...args], options);

test("exec passes on the arguments, the streams and the status", async () => {
  const script = 'printf "%s [%s] [%s] " "$CC" "$1" "$2"; cat; exit 7';
  const result = await exec(["--", "sh", "-c", script, "sh", "--host", "a $b"], { input: "in" });
  expect(result).toMatchObject({ exitCode: 7, stdout: "mips64-sgi-irix6.5-cc [--host] [a $b] in" });
  expect((await exec(["--", "sh", "-c", "kill -TERM $$"])).exitCode).toBe(143);
  const absent = await exec(["--", "no-such-tool"]);
  expect(absent).toMatchObject({ exitCode: 127, stderr: expect.stringContaining("no-such-tool") });
});

test("only with --direct do shells, make, env and xargs start a target program", async () => {
  const { folder: cwd, c } = programs("irix-mips64", {
    Makefile: "all:\n\t@./echo make </dev/null || true\n",
    "again.c": '#include <stdlib.h>\nint main(void) { system("./echo child"); }',
  });
  await Promise.all([c("echo"), c("again"), c("name")]);
  const script = `./echo sh; bash -c './echo bash'; make; env -i ./echo env; ./again
    echo xargs | xargs ./echo; mkdir -p bin; cp echo bin/found; PATH=$PWD/bin:$PATH; env found path
    cp name bin/named; env named`;
  const options = { cwd, stdin: "ignore" };
  const { stdout } = await exec(["--direct", "--", "sh", "-c", script], options);
  expect(stdout).toBe("[sh][bash][make][env][child][xargs][path][named]");
  expect((await exec(["--direct", "--", "./echo", "itself"], options)).stdout).toBe("[itself]");
  expect((await exec(["--", "./echo", "itself"], options)).stdout).toBe("");
});

test("--timeout stops a program", async () => {
  const result = await xtc(["run", "--timeout", "1", await programs().c("sleep")]);
  expect(result).toMatchObject({ exitCode: 124, stderr: expect.stringContaining("after 1 s") });
});

test("the runner of a toolchain that has left its store says what it needs", async () => {
  const { tool } = builtToolchain("irix-mips64");
  const cwd = scratch();
  const script = 'mkdir -p moved/bin; cp "$RUN" moved/bin/run; PATH=/nowhere moved/bin/run x';
  const result = await tryShell(script, { cwd, env: { RUN: tool("run") } });
  expect(result).toMatchObject({ exitCode: 127, all: expect.stringContaining("XTC_COMMAND") });
});

describe("on a remote host", () => {
  const server = useServer({ kind: "legacy", tools: irixTools() });

  test("a test gets the files that its arguments name, and those of --with", async () => {
    const workdir = useSimulatedOctane(server);
    const { folder: cwd, c } = programs("irix-mips64", {
      "data/one two.txt": "near",
      "tables/deep/table": "table",
      "show.c": `#include <stdio.h>
        #include <stdlib.h>
        int main(int argc, char **argv) {
          for (char text[16]; *++argv; printf("%s in %s\\n", text, realpath(*argv, 0)))
            fgets(text, sizeof text, fopen(*argv, "r"));
        }`,
      "table.c": '#include <stdio.h>\nint main(void) { return !fopen("tables/deep/table", "r"); }',
    });
    await Promise.all([c("show"), c("table")]);
    const far = `${scratch({ far: "far" })}/far`;
    const env = { XTC_HOST: "octane", RUN: builtToolchain("irix-mips64").tool("run"), FAR: far };
    const shown = await shell('"$RUN" show "data/one two.txt" "$FAR"', { cwd, env });
    expect(shown).toMatch(new RegExp(`^near in ${workdir}/.*\nfar in ${workdir}/`));
    expect((await tryShell("xtc run table", { cwd, env })).exitCode).toBe(1);
    await shell("xtc run --with tables table", { cwd, env });
  });
});

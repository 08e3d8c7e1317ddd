import { existsSync, symlinkSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { project, TARGET } from "../support/project.js";

const RECIPE = `${TARGET}description: a toy
launchers: { "bin/\${triple}-cc": libexec/my tool }
components:
  tool:
    run: mkdir \${out}/libexec; cp /bin/echo "\${out}/libexec/my tool"
steps:
  last:
    run: $CC made with \${isa} > \${out}/note
`;

test("path and env name the command that builds, until it has been run", async () => {
  const { run, build } = project({ "toy.yaml": RECIPE });
  const before = await run(["path", "toy.yaml", "--set", "isa=two"]);
  expect([before.exitCode, before.stdout]).toEqual([1, ""]);
  expect(before.stderr).toMatch(/Run: xtc build .*toy\.yaml' --set isa=two/);

  const { prefix, read } = await build(["--set", "isa=two"]);
  expect(read("note")).toBe("made with two\n");
  expect((await run(["path", "toy.yaml", "--set", "isa=two"])).stdout).toBe(prefix);
  expect(existsSync((await run(["path", "toy.yaml", "--set", "isa=two", "--cmake"])).stdout)).toBe(
    true,
  );
  expect((await run(["env", "toy.yaml"])).exitCode).toBe(1);
});

test("env's exports make an unquoted $CC work, and a launcher works through a link", async () => {
  const { run, build, folder } = project({ "toy.yaml": RECIPE });
  const { prefix } = await build();
  const { stdout: exports } = await run(["env", "toy.yaml"]);
  expect((await execa("sh", ["-c", `${exports}\n$CC hello`])).stdout).toBe("hello");
  symlinkSync(path.join(prefix, "bin/toy-none-cc"), path.join(folder, "cc"));
  expect((await execa(path.join(folder, "cc"), ["hello"])).stdout).toBe("hello");
});

test("list follows a recipe from built to outdated, and path then warns", async () => {
  const { run, build, write } = project({ "toy.yaml": RECIPE });
  const states = async () => {
    const { recipes } = JSON.parse((await run(["list", "--json"])).stdout);
    return Object.fromEntries(recipes.map(({ name, state }) => [name, state]));
  };
  const { prefix } = await build();
  expect(await states()).toMatchObject({ "irix-mips64": "not built", toy: "built" });
  write({ "toy.yaml": RECIPE.replace("made", "built") });
  expect((await run(["list"])).stdout).toMatch(/^toy +outdated +toy +one +a toy$/m);
  const { stdout, stderr } = await run(["path", "toy.yaml"]);
  expect([stdout, stderr]).toEqual([prefix, expect.stringContaining("has changed since")]);
  write({ "toy.yaml": "broken: [" });
  expect(await states()).toMatchObject({ toy: "outdated" });
});

test("show prints a user's recipe resolved, from any folder", async () => {
  const { run, folder } = project({ "r4k.yaml": "extends: irix-mips64\nisa: mips4\n" });
  const file = path.join(folder, "r4k.yaml");
  expect((await run(["show", file], { cwd: "/" })).stdout).toContain("-march=mips4");
  const { name, abi } = JSON.parse((await run(["show", file, "--json"])).stdout);
  expect([name, abi]).toEqual(["r4k", "n32"]);
});

test("a link to something that nothing installs fails the build", async () => {
  const { run } = project({ "toy.yaml": `${TARGET}symlinks: { bin/a: libexec/b }` });
  const { exitCode, stderr } = await run(["build", "toy.yaml"]);
  expect([exitCode, stderr]).toEqual([1, expect.stringContaining("bin/a leads to libexec/b")]);
});

test.each([
  [["build", "irix-mips46"], 'Did you mean "irix-mips64"'],
  [["build", "toy.yaml"], "toy.yaml:1: "],
  [["build", "irix"], "only a parent"],
  [["build", "irix-mips", "--jobs", "0"], "whole number"],
  [["build", "irix-mips", "--sysroot", "absent"], "absent"],
  [["biuld"], "Did you mean build"],
])("xtc %j is wrong usage", async (args, expected) => {
  const { exitCode, stdout, stderr } = await project({ "toy.yaml": "extnds: irix" }).run(args);
  expect([exitCode, stdout, stderr]).toEqual([2, "", expect.stringContaining(expected)]);
});

import { chmodSync, existsSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { project, TARGET } from "../../support/project.js";

const RECIPE = `${TARGET}requires:
  widget:
    purpose: makes widgets
    program: [toy-widget]
    version: "2.0"
    apt: [widget-deb]
    brew: [widget@2]
    conda: [widget=2.0]
components: { part: { requires: [widget], run: "true" } }
`;

/** A machine whose PATH has only these scripts, `env`, and stand-ins for xtc's own tools. */
function machine(scripts) {
  const toy = project({ "toy.yaml": RECIPE });
  const bin = path.join(toy.folder, "bin");
  const tools = Object.fromEntries(
    ["cmake", "ninja", "git", "tar", "xz", "bash"].map((name) => [name, "echo 1"]),
  );
  for (const [name, body] of Object.entries({ ...tools, sudo: 'exec "$@"', ...scripts })) {
    toy.write({ [`bin/${name}`]: `#!/bin/sh\n${body}\n` });
    chmodSync(path.join(bin, name), 0o755);
  }
  symlinkSync("/usr/bin/env", path.join(bin, "env"));
  return { ...toy, run: (...args) => toy.run(args, { env: { PATH: bin } }) };
}

// It notes its arguments, and "installs" the widget by making the script that is there executable.
const APT = `[ "$1" = --version ] && exit
echo "$@" >> apt.log
[ "$1" = update ] || /bin/cp bin/widget-package bin/toy-widget`;

test("without --install it names what is missing and the command, and changes nothing", async () => {
  const { run, folder } = machine({ "apt-get": APT });
  const { exitCode, stdout } = await run("doctor", "toy.yaml");
  expect(exitCode).toBe(1);
  expect(stdout).toMatch(/MISSING +widget +it is not installed \(makes widgets\)/);
  expect(stdout).toContain("apt-get install --no-install-recommends widget-deb");
  expect(existsSync(path.join(folder, "apt.log"))).toBe(false);
});

test("--install gives apt just what is missing, once", async () => {
  const { run, folder } = machine({ "apt-get": APT, "widget-package": "echo widget 2.0" });
  expect((await run("doctor", "toy.yaml", "--install")).exitCode).toBe(0);
  expect((await run("doctor", "toy.yaml", "--install")).exitCode).toBe(0);
  expect(readFileSync(path.join(folder, "apt.log"), "utf8")).toBe(
    "update\ninstall --no-install-recommends --yes -- widget-deb\n",
  );
});

test("a package of another architecture is asked for only after dpkg has been told of that", async () => {
  const scripts = { "apt-get": APT, dpkg: 'echo "$@" >> apt.log', "widget-package": "echo 2.0" };
  const { run, write, folder } = machine(scripts);
  write({ "toy.yaml": RECIPE.replace("[widget-deb]", '["widget-deb:i386"]') });
  expect((await run("doctor", "toy.yaml")).stdout).toContain(
    "dpkg --add-architecture i386 && apt-get update && apt-get install",
  );
  expect((await run("doctor", "toy.yaml", "--install")).exitCode).toBe(0);
  expect(readFileSync(path.join(folder, "apt.log"), "utf8")).toMatch(
    /^--add-architecture i386\nupdate\ninstall .* widget-deb:i386\n$/,
  );
});

test("without apt it prints the packages for Homebrew and conda-forge", async () => {
  const { run } = machine({ "toy-widget": "echo widget 1.0" });
  const { exitCode, stdout } = await run("doctor", "toy.yaml", "--install");
  expect(exitCode).toBe(1);
  expect(stdout).toContain("is widget 1.0, not 2.0");
  expect(stdout).toContain("brew install widget@2");
  expect(stdout).toContain("conda install -c conda-forge widget=2.0");
});

test("a build that lacks a tool stops before its first step, and points to doctor", async () => {
  const { run, entries } = machine({});
  const { exitCode, stderr } = await run("build", "toy.yaml");
  expect([exitCode, entries("store")]).toEqual([1, []]);
  expect(stderr).toMatch(/widget: it is not installed\n.*xtc doctor .*toy\.yaml.* --install/);
});

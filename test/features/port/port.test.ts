import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { filesUnder } from "../../../src/base/files/tree.js";
import { homeForPorts } from "../../support/home.js";
import { patch } from "../../support/project.js";
import { scratch } from "../../support/scratch.js";
import { script, sourceOf, toyPorts } from "./toy.js";

function twoPorts() {
  const { source, archive } = sourceOf({ word: "one\n" });
  const base = (file) => script(source, `cp \${source}/word ${file}`, "patches: [word.patch]\n");
  const toy = toyPorts({
    ...archive,
    "word.patch": patch("word", "one", "two"),
    "base.yaml": base("base.txt"),
    "top.yaml": script(source, "cat ${ports}/*.txt >top.txt; ls ${ports} >seen", "needs: [base]"),
    "other.yaml": script(source, "echo $${CPATH-}- >other.txt"),
  });
  return { ...toy, base, source };
}

test("a port sees the ports that it needs and no others, and is rebuilt only with them", async () => {
  const toy = twoPorts();
  expect((await toy.make("other.yaml", { env: { CPATH: "/x" } })).read("other.txt")).toBe("-\n");
  const first = await toy.make("top.yaml");
  expect(first.ran).toEqual(["base", "top"]);
  expect([first.read("top.txt"), first.read("seen")]).toEqual(["two\n", "base.txt\n"]);
  expect((await toy.make("top.yaml")).ran).toEqual([]);

  toy.write({ "word.patch": patch("word", "one", "three") });
  const second = await toy.make("top.yaml");
  expect([second.ran, second.read("top.txt")]).toEqual([["base", "top"], "three\n"]);
  expect((await toy.make("other.yaml")).ran).toEqual([]);
});

test("the toolchain holds the latest of each port, through clean, until it is removed", async () => {
  const toy = twoPorts();
  await toy.make("top.yaml");
  const ports = await toy.ports();
  toy.write({ "base.yaml": toy.base("renamed.txt") });
  const { tree } = await toy.make("base.yaml");
  expect(filesUnder(ports)).toEqual(["installed.json", "renamed.txt", "seen", "top.txt"]);

  await toy.run(["clean"]);
  expect(toy.entries("store").filter((name) => name.startsWith("port-"))).toHaveLength(2);
  expect(existsSync(tree)).toBe(true);
  const listed = JSON.parse((await toy.port(["--json"])).stdout).ports;
  expect(listed.filter(({ installed }) => installed).map(({ name }) => name)).toEqual([
    "base",
    "top",
  ]);

  expect((await toy.port(["base", "--remove"])).stderr).toContain("top needs base");
  await toy.port(["top", "--remove"]);
  expect(filesUnder(ports)).toEqual(["installed.json", "renamed.txt"]);
});

test("two ports cannot install one file", async () => {
  const toy = twoPorts();
  await toy.make("base.yaml");
  toy.write({ "rival.yaml": script(toy.source, "echo rival >base.txt") });
  const result = await toy.port(["rival.yaml"]);
  expect(result.stderr).toContain("both base and rival install base.txt");
  expect(readFileSync(`${await toy.ports()}/base.txt`, "utf8")).toBe("two\n");
});

test("`targets` adds to a port for a recipe and its children, and a value stays text", async () => {
  const { source, archive } = sourceOf({ word: "" });
  const targets = { toy: { vars: { who: "$(toy); 'x'" } }, elsewhere: { needs: ["absent"] } };
  const more = `vars: { who: anyone }\ntargets: ${JSON.stringify(targets)}`;
  const toy = toyPorts({
    ...archive,
    "child.yaml": "extends: toy.yaml",
    "p.yaml": `\ufeff${script(source, "echo ${who} ${abi} >said", more)}`.replaceAll("\n", "\r\n"),
  });
  const { stdout: tree } = await toy.run(["port", "p.yaml"], { env: { XTC_TARGET: "child.yaml" } });
  expect(readFileSync(`${tree}/said`, "utf8")).toBe("$(toy); 'x' toy\n");
});

describe("a mistake names its place and its fix", () => {
  const run = (text) => `build: { run: ${JSON.stringify(text)} }\n`;
  test.each([
    ["needs: [zlb]", 2, /p\.yaml:2: there is no port "zlb".*zlib/s],
    ["needs: [p]\nbuild: { system: cmake }", 2, /p\.yaml:2: ports form a cycle: p -> p/],
    ["patches: [absent]", 2, /p\.yaml:2: .*absent does not exist/],
    ["build: { system: scons }", 2, /p\.yaml:2: .*cmake/s],
    ["description: none", 2, /nothing says how this is built/],
    ["build: { system: cmake, folder: ../up }", 2, /p\.yaml:2: "\.\.\/up" leads outside/],
    [`\n${run("echo ${destdr}")}`, 2, /p\.yaml:3: unknown variable "destdr".*destdir/s],
    ["version: 2", 2, /reads version 1 only/],
    [
      `${run(":")}requires: { x: { purpose: y, program: [no-such], apt: [its] } }`,
      1,
      /lacks.*x: .* its\n/s,
    ],
    [run(":"), 1, /installs nothing.*\$\{destdir\}\$\{prefix\}/s],
    [
      run("mkdir ${destdir}/etc; touch ${destdir}/etc/x"),
      1,
      /installs \/etc\/x, which is outside \/opt\/toy/,
    ],
  ])("%s", async (text, exitCode, message) => {
    const { source, archive } = sourceOf({ word: "" });
    const result = await toyPorts({ ...archive, "p.yaml": source + text }).port(["p.yaml"]);
    expect(result).toMatchObject({ exitCode, stdout: "", stderr: expect.stringMatching(message) });
  });

  test("a failed build keeps its files", async () => {
    const { source, archive } = sourceOf({ word: "" });
    const toy = toyPorts({ ...archive, "p.yaml": source + run("echo why >config.log; false") });
    const [, kept] = /Its files: (.*)/.exec((await toy.port(["p.yaml"])).stderr);
    expect(readFileSync(`${kept}/source/config.log`, "utf8")).toBe("why\n");
  });
});

test("a makefile that assigns DESTDIR itself installs nothing on the build machine", async () => {
  const { run } = await homeForPorts();
  const outside = scratch();
  const { source, archive } = sourceOf({
    configure: `printf 'DESTDIR = ${outside}\\nall:\\ninstall:; install -D Makefile $(DESTDIR)/opt/xtc/made\\n' >Makefile`,
  });
  const cwd = scratch({ ...archive, "assigns.yaml": `${source}build: { system: autotools }` });
  const { stdout: tree, stderr } = await run(["port", "assigns.yaml", "--target", "irix-mips64"], {
    cwd,
  });
  expect(existsSync(`${tree}/made`), stderr).toBe(true);
  expect(existsSync(`${outside}/opt`)).toBe(false);
});

test("each build system builds, checks and tests a port, and a fault in any of these fails", async () => {
  const { run, prefix } = await homeForPorts();
  const { source, archive } = sourceOf({
    "main.c": "int main(void) { return STATUS; }",
    "CMakeLists.txt": `cmake_minimum_required(VERSION 3.21)
      project(p C)
      add_executable(by-cmake main.c)
      target_compile_definitions(by-cmake PRIVATE STATUS=\${STATUS})
      set(CMAKE_INSTALL_LIBDIR lib CACHE PATH "as libjpeg-turbo declares it")
      install(TARGETS by-cmake)
      install(FILES main.c DESTINATION \${CMAKE_INSTALL_LIBDIR})
      enable_testing()
      add_test(NAME main COMMAND by-cmake)`,
    "meson.build": `project('p', 'c')
test('main', executable('by-meson', 'main.c', c_args: '-DSTATUS=0', install: true))`,
  });
  const cmake = `${source}build: { system: cmake, options: [-DSTATUS=0] }\n`;
  const cwd = scratch({
    ...archive,
    "cmake.yaml": cmake,
    "meson.yaml": `${source}build: { system: meson }`,
    "failing/cmake.yaml": `${cmake.replace("source.tar", "../source.tar")}test: { options: [-DSTATUS=3] }`,
    "idle.yaml": script(source, "touch file", 'test: { run: "true" }'),
    "unsound.yaml": script(source, "$CC -DSTATUS=0 ${source}/main.c -Wl,-rpath,'$ORIGIN' -o bad"),
  });
  const port = (...args) => run(["port", ...args, "--target", "irix-mips64"], { cwd });
  for (const system of ["cmake", "meson"]) {
    const { stdout, stderr } = await port(`${system}.yaml`, "--test", "--json");
    expect(JSON.parse(stdout || "{}"), stderr).toMatchObject({
      ok: true,
      check: [{ file: expect.stringContaining(`bin/by-${system}`), findings: [] }],
      test: { host: "sim", evidence: { level: "simulator" } },
    });
  }
  const failure = async (args, text) =>
    expect(await port(...args)).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining(text),
    });
  await failure(["failing/cmake.yaml", "--test"], "ctest exited with 8");
  await failure(["idle.yaml", "--test"], "started no program on sim");
  await failure(["unsound.yaml"], "fails the check, and is not installed");
  expect(existsSync(`${prefix}/ports/bad`)).toBe(false);
});

import { readFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { homeWithStore } from "../support/home.js";
import { patch } from "../support/project.js";
import { scratch } from "../support/scratch.js";
import { builtSimulator } from "../support/toolchains.js";
import { cli, xtc } from "../support/xtc.js";
import { toy, toyFiles } from "./toy.js";

async function packaged(run) {
  const { exitCode, stdout, stderr } = await run(["package", "toy.yaml", "--json"]);
  expect(exitCode, stderr).toBe(0);
  return JSON.parse(stdout);
}

test("another folder, time and umask give the same archive", async () => {
  const files = toyFiles();
  const first = await packaged(toy(files).run);
  const { folder, home } = toy(files);
  const command = ["-c", 'umask 077; sleep 1; exec "$@"', "sh", process.execPath, cli];
  const second = await packaged((args) =>
    execa("sh", [...command, ...args], { cwd: folder, env: { XTC_HOME: home } }),
  );
  expect(readFileSync(second.file).equals(readFileSync(first.file))).toBe(true);
  expect(first.needs.libraries).toEqual({ "libc.so.6": ["program"] });
  expect(first.needs.versions).toEqual([expect.stringMatching(/^GLIBC_2\.\d+/)]);
});

test("diff names the inputs and the files that differ, in folders and packages alike", async () => {
  const { run, write, build } = toy();
  const { file } = await packaged(run);
  const { prefix } = await build();
  expect(await run(["diff", file, "toy.yaml"])).toMatchObject({
    exitCode: 0,
    stdout: "Inputs: the same\nFiles: the same",
  });
  write({ "patches/1.patch": patch("a", 1, 3), "extra/more": "" });
  await build();
  for (const before of [file, prefix]) {
    const { exitCode, stdout } = await run(["diff", before, "toy.yaml", "--json"]);
    const { inputs, files } = JSON.parse(stdout);
    expect([exitCode, ...[inputs, files].map((list) => list.map(({ name }) => name))]).toEqual([
      1,
      ["file/extra/more", "patch/mine/1/1.patch"],
      ["a", "more"],
    ]);
  }
});

test.each(["toy.tgz", "extra", "extra/note", "no/such"])("diff refuses %s", async (name) => {
  const { exitCode, stderr } = await toy().run(["diff", name, name]);
  expect([exitCode, stderr]).toEqual([2, expect.stringMatching(`^xtc: ${name}: no`)]);
});

test("a real package compiles C++ with no xtc, and says what is in it", async () => {
  const folder = scratch({
    "main.cpp": '#include <iostream>\nint main() { std::cout << "hello\\n"; }\n',
    "CMakeLists.txt": `cmake_minimum_required(VERSION 3.25)
project(hello CXX)
message(STATUS "emulator: <\${CMAKE_CROSSCOMPILING_EMULATOR}>")
add_executable(hello main.cpp)
target_link_options(hello PRIVATE -static-libstdc++)
`,
  });
  const made = await xtc(["package", "irix-mips64", "-o", "it.tar.gz"], {
    cwd: folder,
    env: { XTC_HOME: homeWithStore() },
  });
  expect(made.exitCode, made.stderr).toBe(0);
  const bare = { cwd: folder, env: { PATH: "/usr/bin:/bin" }, extendEnv: false };
  await execa("tar", ["-xf", "it.tar.gz"], bare);
  const top = path.join(folder, "irix-mips64");
  const toolchain = path.join(top, "share/xtc/toolchain.cmake");
  const configured = await execa("cmake", ["-G", "Ninja", "--toolchain", toolchain, "."], bare);
  expect(configured.stdout).toContain("emulator: <>");
  await execa("ninja", bare);
  const libraries = { LD_LIBRARYN32_PATH: path.join(top, "mips64-sgi-irix6.5/lib") };
  const ran = await execa(builtSimulator("irix-mips64"), ["./hello"], {
    cwd: folder,
    env: libraries,
  });
  expect(ran.stdout).toBe("hello");

  const read = (name) => readFileSync(path.join(top, name), "utf8");
  expect(read("README.txt")).toMatch(/libc\.so\.6[^]*GLIBC_2/);
  for (const name of ["xtc/LICENSE", "libcxx/LICENSE.TXT", "lld/LICENSE.TXT"]) {
    expect(read(`share/licenses/${name}`)).toContain("Apache License");
  }
  const { bomFormat, components } = JSON.parse(read("share/xtc/sbom.cdx.json"));
  const llvm = components.find((each) => each["bom-ref"] === "source/llvm");
  const patches = read("share/xtc/manifest.json").match(/"patch\//g);
  expect([bomFormat, llvm.version, llvm.pedigree.patches.length]).toEqual([
    "CycloneDX",
    "19.1.7",
    patches.length,
  ]);
});

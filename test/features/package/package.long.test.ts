import { readFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { homeWithStore } from "../../support/home.js";
import { scratch } from "../../support/scratch.js";
import { builtSimulator } from "../../support/toolchains.js";
import { xtc } from "../../support/xtc.js";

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

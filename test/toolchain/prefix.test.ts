import { readdirSync, readFileSync, readlinkSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { scratch, writeFiles } from "../support/scratch.js";
import { builtSimulator, builtToolchain, recipes } from "../support/toolchains.js";
import { repository } from "../support/xtc.js";

const project = {
  "CMakeLists.txt": `cmake_minimum_required(VERSION 3.20)
    project(greeting C CXX)
    add_compile_options(-H)
    add_link_options(-Wl,--trace)
    find_package(Threads REQUIRED)
    find_package(ZLIB)
    message(STATUS "system \${CMAKE_SYSTEM_NAME}, zlib \${ZLIB_FOUND}")
    add_library(word STATIC word.c)
    add_library(greet SHARED greet.cpp)
    set_target_properties(greet PROPERTIES SOVERSION 2)
    target_link_libraries(greet word)
    add_executable(hello hello.cpp)
    target_link_libraries(hello greet Threads::Threads)`,
  "word.c": 'const char *word = "hello";',
  "greet.cpp": `#include <stdexcept>
    extern "C" const char *word;
    void greet() { throw std::runtime_error(word); }`,
  "hello.cpp": `#include <iostream>
    #include <thread>
    void greet();
    int main() {
      std::thread([] { try { greet(); } catch (std::exception &e) { std::cout << e.what(); } }).join();
    }`,
};

test.each(recipes)("no file or link of %s names where it was built", (recipe) => {
  const { prefix } = builtToolchain(recipe);
  const places = [process.env.XTC_HOME, repository];
  const entries = readdirSync(prefix, { recursive: true, withFileTypes: true });
  const telling = entries
    .filter((entry) => !entry.isDirectory())
    .map((entry) => [path.join(entry.parentPath, entry.name), entry.isSymbolicLink()])
    .filter(([file, isLink]) =>
      isLink
        ? path.isAbsolute(readlinkSync(file))
        : places.some((place) => readFileSync(file).includes(place)),
    );
  expect(entries.length).toBeGreaterThan(1000);
  expect(telling).toEqual([]);
});

test("a moved toolchain builds a CMake project in odd paths, with nothing from XTC_HOME", async () => {
  const top = scratch();
  const [prefix, cwd] = ["tool chain (é)", "mein Projekt (größer)"].map((name) => `${top}/${name}`);
  await execa("cp", ["-RP", builtToolchain("irix-mips64").prefix, prefix]);

  writeFiles(cwd, project);
  const file = `${prefix}/share/xtc/toolchain.cmake`;
  const { stdout } = await execa("cmake", ["-G", "Ninja", "-B", "out", "--toolchain", file], {
    cwd,
  });
  expect(stdout).toContain("system IRIX, zlib FALSE");
  const { all } = await execa("cmake", ["--build", "out"], { cwd, all: true });
  expect(all).toMatch(/chain \(é\).*iostream.*chain \(é\).*crt1\.o/s);
  expect(all).not.toContain(process.env.XTC_HOME);
  const libraries = { LD_LIBRARYN32_PATH: `${prefix}/mips64-sgi-irix6.5/lib` };
  const run = await execa(builtSimulator("irix-mips64"), ["out/hello"], { cwd, env: libraries });
  expect(run.stdout).toBe("hello");
});

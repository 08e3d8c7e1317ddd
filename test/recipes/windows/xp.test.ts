import { readFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { hostLlvm } from "../../patches/host-llvm.js";
import { builtToolchain } from "../../support/toolchains.js";
import { repository } from "../../support/xtc.js";
import { compile, compileAndRun } from "./programs.js";

const RECIPE = "windows-i686";
const { prefix, triple } = builtToolchain(RECIPE);

/** A part of XP's msvcrt.dll. Each name is dated in mingw-w64's lib-common/msvcrt.def.in. */
const IN_MSVCRT = readFileSync(path.join(import.meta.dirname, "xp-msvcrt.txt"), "utf8").split(
  /\s+/,
);

async function importsOf(program) {
  const { stdout } = await execa(`${hostLlvm}/bin/llvm-readobj`, ["--coff-imports", program]);
  return stdout.split("Import {").flatMap((block) =>
    [...block.matchAll(/Symbol: (\w+)/g)].map(([, name]) => ({
      name,
      isCrt: block.includes("Name: msvcrt.dll"),
    })),
  );
}

test("of all that the runtimes import, only four functions of <filesystem> are newer than XP", async () => {
  const libraries = ["c++", "unwind"].map((name) => `${prefix}/${triple}/lib/lib${name}.a`);
  const whole = ["-Wl,--whole-archive", ...libraries, "-Wl,--no-whole-archive"];
  const source = "int main() { __try {} __except (1) {} }";
  const { program, stderr } = await compile(RECIPE, "main.cpp", source, whole);
  expect(stderr).toBe("");
  const imports = await importsOf(program);
  const crt = imports.filter(({ isCrt }) => isCrt).map(({ name }) => name);
  expect(crt).toContain("malloc");
  expect(crt.filter((name) => !IN_MSVCRT.includes(name))).toEqual([]);

  // The headers declare a function only for the releases that have it.
  const uses = imports.filter(({ isCrt }) => !isCrt).map(({ name }) => `(void)${name};`);
  const check = `#include <windows.h>\n#include <psapi.h>\nvoid f(void) { ${uses.join("\n")} }`;
  const undeclared = (await compile(RECIPE, "check.c", check, ["-fsyntax-only"])).stderr;
  expect(
    [...undeclared.matchAll(/undeclared identifier '(\w+)'/g)].map(([, name]) => name),
  ).toEqual([
    "CreateSymbolicLinkW",
    "GetFileInformationByHandleEx",
    "GetFinalPathNameByHandleW",
    "SetFileInformationByHandle",
  ]);
});

test("streams and timed waits work with the stand-ins that XP would get", async () => {
  const source = `#include <condition_variable>
    #include <iostream>
    #include <locale>
    #include <sstream>
    int main() {
      std::wistringstream in(L" 2.5 -9000000000 word");
      double real; long long whole; std::wstring word;
      in >> real >> whole >> word;
      auto &types = std::use_facet<std::ctype<wchar_t>>(std::locale::classic());
      std::mutex mutex; std::unique_lock lock(mutex);
      auto status = std::condition_variable().wait_for(lock, std::chrono::milliseconds(20));
      std::cout << real << ' ' << whole << ' ' << char(types.toupper(word[0])) << int(status);
    }`;
  const xp = ["-xc", `${repository}/sysroots/mingw/xp.c`, '-DXTC_LIBRARY(name)="ntdll.dll"'];
  const { stdout } = await compileAndRun(RECIPE, "main.cpp", source, xp);
  expect(stdout).toBe("2.5 -9000000000 W1");
});

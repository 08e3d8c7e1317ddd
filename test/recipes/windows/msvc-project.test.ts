// Projects as Visual Studio leaves them, built through CMake.
import { readFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { scratch } from "../../support/scratch.js";
import { builtToolchain, windowsRecipes } from "../../support/toolchains.js";
import { xtc } from "../../support/xtc.js";

const utf16 = (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
const bytes = (text) => Buffer.from(text, "latin1");

const PROJECT = {
  "CMakeLists.txt": `cmake_minimum_required(VERSION 3.20)
    project(old C RC)
    add_library(legacy SHARED legacy.c legacy.def)
    add_executable(program main.c app.rc)
    target_link_libraries(program legacy ShlWapi.lib)`,
  "legacy.def": 'LIBRARY "Legacy"\r\nEXPORTS\r\n  seven\r\n',
  "legacy.c": `#include <windows.h>
    #include <strsafe.h>
    void copy(_Post_z_ char *to) { lstrcpy(to, "text"); }
    int seven(void) { static count = 7; return count; }`,
  "inc/stdafx.h": "#include <WinSock2.h>\n#include <Windows.h>\n#include <Shlwapi.h>\n",
  "Resource.h": utf16("// 设设\n#define IDS_FIRST 1\n"),
  "res/data.bin": "data",
  "app.rc": utf16(String.raw`#include "resource.h"
    #include "winres.h"
    #pragma code_page(1252)
    8 RCDATA { SUBLANG_JAPANESE_JAPAN }
    9 RCDATA "RES\\Data.bin"
    STRINGTABLE { IDS_FIRST "ü设" }
    #include "res\\More.rc2"
    STRINGTABLE { 6 "ж" }
  `),
  "res/more.rc2": bytes(`STRINGTABLE { 2 "\xfc\x80" }
    #pragma code_page(1251)
    STRINGTABLE { 3 "\xe6" }
    #pragma code_page(936)
    STRINGTABLE { 4 "\xc9\xe8" }
    #pragma code_page(65001)
    STRINGTABLE { 5 "\xc3\xbc" }
  `),
  "main.c": String.raw`#include "Inc\StdAfx.h"
    #include "resource.h"
    #include <stdio.h>
    #pragma comment(lib, "Ws2_32.lib")
    int seven(void);
    int main(void) {
      WCHAR text[9];
      for (int id = IDS_FIRST; id <= 6; id++)
        for (int i = 0, n = LoadStringW(0, id, text, 9); i < n; i++) printf("%x ", text[i]);
      const char *data = LoadResource(0, FindResourceA(0, MAKEINTRESOURCEA(9), RT_RCDATA));
      printf("%.4s %d %x %s", data, seven(), htons(1), PathFindExtensionA("a.b"));
    }`,
};

describe.each(windowsRecipes)("%s", (recipe) => {
  test("a project builds whatever its letter case, slashes and encodings", async () => {
    const cwd = scratch(PROJECT);
    const { stdout: file } = await xtc(["path", recipe, "--cmake"]);
    await execa("cmake", ["-G", "Ninja", "-B", "out", "--toolchain", file], { cwd });
    const { stdout: log } = await execa("cmake", ["--build", "out"], { cwd });
    expect(log.match(/warning: .*/g)).toEqual([expect.stringContaining("-Wimplicit-int")]);

    const { stdout } = await xtc(["run", path.join(cwd, "out/program.exe")]);
    expect(stdout).toBe("fc 8bbe fc 20ac 436 8bbe fc 436 data 7 100 .b");
  });

  test("windres keeps the data that a dialog gives a control", async () => {
    const dialog = '1 DIALOGEX 0, 0, 9, 9 { CONTROL "", 2, "c", 0, 0, 0, 0, 0 { 0x4241, "CD" } }';
    const cwd = scratch({ "a.rc": dialog });
    await execa(builtToolchain(recipe).tool("windres"), ["a.rc", "a.res"], { cwd });
    expect(readFileSync(path.join(cwd, "a.res"), "latin1")).toContain("\x04\0ABCD");
  });

  test("windres names a line that is not in the code page before it", async () => {
    const cwd = scratch({ "a.rc": bytes('#pragma code_page(936)\nSTRINGTABLE { 1 "\xff" }\n') });
    const options = { cwd, reject: false };
    const { stderr } = await execa(
      builtToolchain(recipe).tool("windres"),
      ["a.rc", "a.o"],
      options,
    );
    expect(stderr).toMatch(/not in code page 936.*STRINGTABLE/);
    expect(() => readFileSync(path.join(cwd, "a.o"))).toThrow("ENOENT");
  });
});

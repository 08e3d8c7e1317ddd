import { existsSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { diagnose, includes, installed, publicHeaders, targets } from "./sysroot.js";

// The overlay must work over a sysroot from a real machine. It is exercised only while ours has
// the same gaps.
const missingNames = [
  "max_align_t",
  "locale_t",
  "mbsnrtowcs",
  "wcsnrtombs",
  "openat",
  "iswblank",
  "posix_memalign",
  "setenv",
  "MAP_ANON",
  "O_CLOEXEC",
  "CLOCK_MONOTONIC",
  "EOWNERDEAD",
  "round",
  "log2",
  "NAN",
];
const sgiOnlyNames = ["strtoll", "lldiv_t", "sqrtf"];

describe.each(targets)("$abi", ({ abi, recipe, libraries, startFiles }) => {
  async function undeclared(names, flags = []) {
    const uses = names.map((name) => `extern __typeof__(${name}) *use_${name};\n`).join("");
    const errors = await diagnose(recipe, includes(publicHeaders) + uses, [
      "-fno-builtin",
      ...flags,
    ]);
    return [...errors.matchAll(/undeclared identifier '(\w+)'/g)].map(([, name]) => name);
  }

  test("files that IRIX lacks are absent", () => {
    const present = ["usr/include/stdio.h", `${startFiles}/crt1.o`];
    const absent = [
      "usr/include/stdint.h",
      "usr/include/xlocale.h",
      `${startFiles}/crtbeginS.o`,
      `${libraries}/crtbeginS.o`,
    ];
    expect([...present, ...absent].filter((file) => existsSync(installed(recipe, file)))).toEqual(
      present,
    );
  });

  test("names that IRIX lacks are undeclared", async () => {
    expect(await undeclared([...missingNames, ...sgiOnlyNames])).toEqual(missingNames);
  });

  test("only the older libc lacks snprintf and mbrtowc", async () => {
    const names = ["snprintf", "mbrtowc"];
    expect(await undeclared(names)).toEqual(abi === "o32" ? names : []);
  });

  test("asking for X/Open hides SGI's interface", async () => {
    expect(await undeclared(sgiOnlyNames, ["-D_XOPEN_SOURCE=700"])).toEqual(sgiOnlyNames);
  });

  test("wchar_t is a typedef that breaks C++ unless _WCHAR_T is defined", async () => {
    const source = includes(["stdlib.h"]);
    const type = abi === "n64" ? "int" : "long";
    expect(await diagnose(recipe, `${source}${type} *same = (wchar_t *)0;`)).toBe("");
    expect(await diagnose(recipe, source, ["-xc++", "-U_WCHAR_T"])).toContain(
      `typedef ${type} wchar_t`,
    );
  });
});

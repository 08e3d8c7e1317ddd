// What users have reported against gllvm, wllvm and build-bom.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { builtToolchain } from "../../support/toolchains.js";
import { isWide, NEEDS_WIDE } from "../../support/wide.js";
import { TWO_FILES, workshop } from "./support.js";

const BOTH = ["answer.c", "main.c"];

describe.each(["clang", "gcc"])("with %s", (cc) => {
  test.each([
    ["a source within a linker group", `${cc} main.c -Wl,--start-group answer.c -Wl,--end-group`],
    ["compiling and linking in one command", `${cc} main.c answer.c`],
    ["LTO", `${cc} -O2 -flto -c main.c answer.c; ${cc} -O2 -flto main.o answer.o`],
  ])("%s", async (_, script) => {
    const { capture, sources, replay } = workshop();
    await capture(script);
    expect(await sources("a.out")).toEqual(BOTH);
    expect(await replay("a.out")).toBe("42");
  });

  test("an archive with two members of one name", async () => {
    const { capture, sources, replay } = workshop({
      "cpu/bugs.c": TWO_FILES["main.c"],
      "fpu/bugs.c": TWO_FILES["answer.c"],
    });
    await capture(
      `for d in cpu fpu; do ${cc} -c $d/bugs.c -o $d/bugs.o; done; ar q lib.a */bugs.o`,
    );
    expect(await sources("lib.a")).toEqual(["cpu/bugs.c", "fpu/bugs.c"]);
    expect(await replay("lib.a")).toBe("42");
  });

  test("the questions of a configure script get the same answers", async () => {
    const { capture, sh } = workshop();
    const script = `exec 2>&1; echo __GNUC__ __clang__ | ${cc} -E -P -x c -; ${cc} -print-prog-name=ld
      ${cc} --version; ${cc} -v; ${cc} -dumpmachine; ${cc} -dM -E -x c /dev/null; ${cc} -M answer.c
      ${cc} || echo $?; ${cc} -no-such-flag answer.c || echo $?`;
    expect((await capture(script)).stdout).toBe(await sh(script));
  });

  test("modules that a shared library has twice are merged once", async () => {
    const { capture, json, replay } = workshop();
    await capture(`${cc} -fPIC -c main.c answer.c
      ${cc} -shared main.o answer.o answer.o -Wl,-z,muldefs -o lib.so`);
    const { modules } = await json("info", "lib.so");
    expect(modules.map(({ duplicate }) => duplicate)).toEqual([false, false, true]);
    expect(await replay("lib.so", "answer.o")).toBe("42");
  });

  test("several sources with -c give their objects, and no other file", async () => {
    const { capture, sources, cwd } = workshop();
    await capture(`${cc} -c main.c answer.c`);
    expect(readdirSync(cwd).sort()).toEqual(["answer.c", "answer.o", "main.c", "main.o"]);
    expect([await sources("main.o"), await sources("answer.o")]).toEqual([
      ["main.c"],
      ["answer.c"],
    ]);
  });

  test("ccache neither hides a compile, nor doubles it, nor keeps what was captured", async () => {
    const { capture, sh, sources } = workshop(TWO_FILES, { CCACHE_DIR: "cache" });
    const compile = `ccache ${cc} -c answer.c`;
    await sh(compile);
    await capture(compile);
    expect(await sources("answer.o")).toEqual(["answer.c"]);
    await sh(compile);
    expect(await sources("answer.o")).toEqual([]);
  });
});

test("-mllvm keeps its value", async () => {
  const { capture, sources } = workshop();
  await capture("clang -O2 -mllvm -inline-threshold=16 -c answer.c -o it.o");
  expect(await sources("it.o")).toEqual(["answer.c"]);
});

test("-target and -mcpu give a cross object, for which no objcopy is needed", async () => {
  const { capture, json } = workshop();
  await capture("clang -target armv7-none-eabi -mcpu=cortex-a8 -c answer.c");
  const { modules } = await json("info", "answer.o");
  expect(modules.map(({ triple }) => triple)).toEqual(["armv7-unknown-none-eabi"]);
});

test("a big-endian program of an xtc compiler", async () => {
  const CC = builtToolchain("irix-mips64").tool("cc");
  const { capture, sources, cwd } = workshop(TWO_FILES, { CC });
  await capture('"$CC" main.c answer.c');
  expect(readFileSync(`${cwd}/a.out`)[5]).toBe(2);
  expect(await sources("a.out")).toEqual(BOTH);
});

test.runIf(isWide)(
  `libtool's program is a script, and its library a text ${NEEDS_WIDE}`,
  async () => {
    const { capture, sh, replay, cwd } = workshop({
      ...TWO_FILES,
      "configure.ac": `AC_INIT([ask], [1])\nAC_CONFIG_AUX_DIR([.])\nLT_INIT([disable-static])\nAC_OUTPUT\n`,
    });
    await sh("libtoolize -qi; aclocal; autoconf; ./configure CC=clang -q");
    await capture(`./libtool --mode=compile clang -c answer.c
    ./libtool --mode=link clang answer.lo -o libanswer.la -rpath /opt/none
    ./libtool --mode=link clang main.c libanswer.la -o ask`);
    expect(readFileSync(`${cwd}/ask`, "latin1")).toMatch(/^#!/);
    expect(await replay("ask", "libanswer.la")).toBe("42");
  },
);
